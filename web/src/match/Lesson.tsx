import { useState, type ReactNode } from 'react';
import type { Step } from './documents';

const LEARNT = 'system.lessons-learnt';

const LESSONS = {
  goal: 'Take the bot’s System Points (SP) to 0 before it does the same to you. Tap any card to pick or read it.',
  inputs: 'An Input acts once. You pay for it by returning Anti-Viruses to your Hand. With none to play, just pass.',
  upload: 'Anti-Viruses give you Memory, and Viruses use it up. Upload Anti-Viruses first, then the Viruses that fit.',
  attack: 'Each Virus that is not blocked deals 1 damage. Attacking does your Viruses no harm, unless a card says so.',
  block: 'One Anti-Virus may block any number of Viruses. It is Terminated if their Memory adds up to its own or more.',
  respond: 'You may answer an Input with one of your own, which then resolves first. Pass to let theirs happen.',
  free: 'Your Viruses use more Memory than your Anti-Viruses give, so Viruses must go until it is 0 or more.',
  choose: 'A card’s text needs a choice from you before it can go on.',
};
type Topic = keyof typeof LESSONS;

const TOPIC_AT: Record<Step['at'], Topic> = {
  DRAW: 'inputs',
  UPLOAD: 'upload',
  ATTACK: 'attack',
  BLOCK: 'block',
  DAMAGE: 'inputs',
  END: 'inputs',
  RESPOND: 'respond',
  FREE_MEMORY: 'free',
  CHOOSE: 'choose',
};

/** Explains the rule that a prompt is about, until the Host has said on this device that they know it. */
export function Lesson({ kind }: { kind: Step['at'] }): ReactNode {
  const [learnt, setLearnt] = useState(() => localStorage.getItem(LEARNT)?.split(' ') ?? []);
  const topic = (['goal', TOPIC_AT[kind]] as const).find((each) => !learnt.includes(each));
  if (topic === undefined) return null;

  function learn(topics: string[]): void {
    localStorage.setItem(LEARNT, topics.join(' '));
    setLearnt(topics);
  }
  return (
    <aside className="lesson" aria-label="How to play">
      <p>{LESSONS[topic]}</p>
      <button className="small" onClick={() => learn([...learnt, topic])}>
        Got it
      </button>
      <button className="quiet small" onClick={() => learn(Object.keys(LESSONS))}>
        No tips
      </button>
    </aside>
  );
}
