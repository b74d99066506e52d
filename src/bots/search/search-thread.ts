import type { Action, Deductions, View } from '../../engine/index.js';
import { searchAction } from './search.js';

export interface Question {
  readonly view: View;
  readonly deductions: Deductions;
}

export default function answer({ view, deductions }: Question): Action {
  return searchAction(view, deductions);
}
