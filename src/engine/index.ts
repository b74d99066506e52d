/** The rules of System: pure, deterministic, and published as `system-ccg/engine`. */
export * from './action.js';
export * from './card.js';
export * from './card-text/index.js';
export { Unforeseeable } from './chance.js';
export { EVENT_TYPES, type EventType } from './events.js';
export { forecastFor } from './forecast.js';
export { isWindow, PROMPT_KINDS, type Game, type Prompt, type PromptKind } from './game.js';
export * from './history.js';
export * from './legality.js';
export type { ActivateOption, Options, UploadOption } from './options.js';
export * from './play.js';
export { commitmentTo } from './random.js';
export { Refusal } from './refusal.js';
export * from './seat.js';
export * from './set-up.js';
export { PHASES, viewOf } from './view.js';
export type { FileView, Phase, ProgramView, PromptView, SideView, View, Viewer } from './view.js';
export * from './words.js';
