export { type Compilation, compileText, completeText, type Completions } from './compile.js';
export { TEXT_MISTAKE_CODES, type TextMistake, type TextMistakeCode } from './mistake.js';
export { printOperation, printText } from './print.js';
export { KIND_NAMES, MAX_OPERATIONS, MAX_SENTENCES, type Term, VOCABULARY, type Vocabulary } from './vocabulary.js';
