import { ApiError } from '../../platform/errors.js';

export function invalidCard(mistakes: { field: string; code: string; message: string }[]): ApiError {
  const sentences = mistakes.map(({ field, message }) => `${field}: ${message}`);
  return new ApiError('BAD_USER_INPUT', sentences.join(' '), { mistakes });
}
