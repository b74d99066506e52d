import { LOGIN } from '../ours/operations.js';
import { PASSWORD } from '../ours/ours.js';
import { cyclic } from '../support/cyclic.js';
import { timed } from '../support/timed.js';
import type { Disturbance } from './disturbance.js';
import { post, requireSuccess } from './post.js';

const SIGN_INS = 500;

/** Rate limits are on, since counting guesses is part of the work. Each sign-in claims an address of its own. */
export const signIns: Disturbance = {
  figure: 'time for all to sign in, ms',
  settings: { RATE_LIMITS: 'on', TRUST_PROXY: '1' },
  prepare(ours) {
    const signIn = async (index: number): Promise<void> => {
      const input = { username: cyclic(ours.hosts, index).username, password: PASSWORD };
      const address = `10.0.${index >> 8}.${index & 255}`;
      requireSuccess(await post(ours, { query: LOGIN, variables: { input } }, { 'x-forwarded-for': address }));
    };
    return Promise.resolve(() =>
      timed(() => Promise.all(Array.from({ length: SIGN_INS }, (_, index) => signIn(index)))),
    );
  },
};
