/** What Nodemailer says of a mail that it could not hand over. */
export interface SmtpFailure {
  readonly command?: string;
  readonly responseCode?: number;
  readonly response?: string;
}

/** The enhanced codes (RFC 3463) for a bad sender and for policy, and the words of servers that send no such codes. */
const REFUSES_US = /\b5\.(?:1\.[78]|7\.\d+)\b|relay(?:ing)? (?:access )?(?:denied|not)|(?:not|to) relay|authenticat/i;
const AUTHENTICATION_REQUIRED = 530;

/** Whose fault a permanent refusal is. Null for a passing failure. */
export function faultOf({
  command,
  responseCode = 0,
  response = '',
}: SmtpFailure): 'operator' | 'recipient' | 'message' | null {
  if (responseCode < 500) return null;
  if (command === 'DATA') return 'message';
  if (command !== 'RCPT TO' || responseCode === AUTHENTICATION_REQUIRED) return 'operator';
  return REFUSES_US.test(response) ? 'operator' : 'recipient';
}
