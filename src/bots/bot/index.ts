export { chooseAction } from './choose-action.js';
