import type { Token } from '../syntax/tokens.js';
import type { TextMistake } from './mistake.js';

/* What designers ask for and the game does not have. Each pattern is tried on the keys of a sentence's tokens. */

const MISSING: readonly (readonly [RegExp, string])[] = [
  [
    /\b(your opponent|they|each host) (may|choose|sacrifice|pay|terminate|buffer|name)\b|\beach host delete (a|an|\d|one|two|three)\b|\bunless (they|your opponent|its controller)\b|\bof their choice\b/,
    `a choice for the opponent. Only a Process's own Host chooses, since any other choice would cost a day. Use "at random", or choose yourself`,
  ],
  [
    /\b(as|become) (a|an exact) copy\b|\b(transform|turn \w+ into|become an?)\b/,
    'one card turning into another. "Create a copy of" makes a new Program',
  ],
  [/\bcopy (\w+ ){0,3}input\b/, 'copying an Input. "Buffer a chosen Input in the Recycle Bin" lets it be used again'],
  [
    /\b(shuffle|put|buffer|place) .*\b(into|on top of|on the top of|to the top of|bottom of) .*directory\b|\bon top\b|\bin any order\b/,
    'putting a card back into a Directory or on top of it, since an empty Directory is what ends every match. Cards that are in it can be put "on the bottom"',
  ],
  [
    /\bdamage to (\w+ ){0,4}(virus|antivirus|program|any target)\b/,
    'damage to a Program. Terminate it, or give it less Memory',
  ],
  [/\bcontrol of .*\b(this turn|until)\b/, 'taking control for a time. "Take control of" is for good'],
  [/\b(swap|exchange|switch)\b/, 'swapping. "Take control of" moves a Program one way'],
  [/\b(coin|dice|roll|chance)\b|%/, 'coins or dice. Chance only picks cards, as in "a random Virus"'],
  [
    /\b(extra|additional|another) (turn|attack|phase)\b|\b(skip|end the turn|attack (again|twice))\b/,
    'extra or skipped turns, phases or attacks',
  ],
  [/\b(win|lose) the (game|match)\b/, 'winning or losing by card text. Only System Points decide'],
  [
    /\b(tap|untap|tapped|untapped|exhaust|freeze|frozen|stun)\b/,
    'tapping or freezing. Give "Cannot attack" or "Cannot block" until your next turn',
  ],
  [/\bface (- )?(down|up)\b|\b(facedown|faceup|secretly)\b/, 'face-down cards'],
  [
    /\b(mana|energy)\b|(^|\b(you|opponent|then|and) |[,:] )(gain|get|lose|has|have) (\+ |- )?\w+ memory\b/,
    `Memory that no Program gives. Give a Program Memory, or create an Anti-Virus`,
  ],
  [
    /\b(double|halve|set) .*memory\b|\bmemory (become|is set|is equal)\b/,
    'setting or doubling Memory. It can be raised or lowered, also "for each point of its Memory"',
  ],
  [
    /\b(that (many|much)|this way|any number|x)\b/,
    'a number that is chosen, or carried from one step to the next. "For each" counts cards, counters or Memory',
  ],
  [
    /\bcannot (activate|upload|play|draw|gain|restore)\b/,
    'forbidding a Host to draw, upload or activate. Their Inputs can cost more',
  ],
  [
    /\b(the|your) next (virus|antivirus|input|program|card|time)\b|\bnext turn ,|\bat (the )?(end|start|beginning) of (this|the|your next|the next) turn\b|\binput .*cost .*this turn\b|\b(end of turn|this turn) , when\b/,
    'something that waits to happen later. Give a Program a Process, as in: give it "In your End Phase: Terminate this"',
  ],
  [
    /\bwould\b.*\binstead\b/,
    'replacing what would happen. There are "prevent", "Cannot be Terminated", and "Survives its first Termination each turn"',
  ],
  [
    /\b(its|their) (controller|owner) \w/,
    `a step for whoever has the card. Name "friendly" or "enemy" cards, and then "you" or "your opponent"`,
  ],
  [/\b(name a|choose a (subtype|tag|type|number)|that (name|subtype))\b/, 'naming a card, a tag or a number'],
  [
    /\bplay with\b.*\brevealed\b/,
    `cards that stay revealed. "Look at every File in your opponent's Hand" shows them once`,
  ],
  [/\bmust (be blocked|block)\b|\bcan block\b/, 'forcing or allowing a block. Card text can only forbid one'],
  [/\bin (battle|combat)\b|\b(terminated|buffered) by\b/, 'telling apart what Terminated or Buffered a card'],
  [/\bcannot be (buffered|archived|freed|used)\b/, 'forbidding a Program to be Buffered, Archived or freed'],
  [
    /\b(activate|upload|play) (this )?only\b|\bcan only be (activated|uploaded)\b/,
    'a condition on playing a card. Put "if …," before its steps, or give an Input a cost',
  ],
  [
    /\bthe first (input|virus|antivirus|program|card)\b/,
    'a cost for only the first card of a turn. "Your Inputs cost 1 less" holds for all',
  ],
  [/\bsame name\b/, 'cards by name. Give them a tag'],
  [/\bchoose (two|three|both|\d) [:-]/, 'choosing more than one mode'],
  [/\buntil you (reveal|have|draw)\b|\brepeat\b/, 'repeating a step'],
  [/\b(become|change) the target\b/, 'reacting to, or changing, a target'],
  [
    /\bthis (is )?(in|from) your (recycle bin|hand)\b/,
    'text that works off the Desktop. A Process can Buffer or Upload "it" when the card leaves',
  ],
  [/\b(hand size|maximum)\b/, 'a limit on the size of a Hand'],
  [
    /\bonce per (game|match)\b/,
    'a limit for a whole match. "Run, remove 1 counter" on a card that gets one counter does much the same',
  ],
  [
    /\bwhen (you|your opponent) (draw|delete)\b|\bwhen this is (drawn|deleted)\b/,
    'triggers on drawing or Deleting a card',
  ],
];

const REWORD: readonly (readonly [RegExp, string])[] = [
  [
    /\bunless\b/,
    'Reword it without "unless", as in: "You may Delete a chosen File in your Hand. If you did not, take 1 Critical Damage."',
  ],
  [/\bup to\b/, 'Reword it without "up to": write "you may" for each card, or "2 chosen" for several.'],
  [
    /^this cost\b/,
    `A card's cost is its Memory. On a Virus, reword it as in: "This has -1 Memory for each friendly Virus."`,
  ],
];

export function missingMechanic(tokens: readonly Token[]): Pick<TextMistake, 'code' | 'message'> | null {
  const keys = tokens.map(({ key }) => key).join(' ');
  const missing = MISSING.find(([pattern]) => pattern.test(keys));
  if (missing) return { code: 'NO_SUCH_MECHANIC', message: `The game has no such mechanic: ${missing[1]}.` };
  const reword = REWORD.find(([pattern]) => pattern.test(keys));
  return reword ? { code: 'UNEXPECTED_WORD', message: reword[1] } : null;
}
