import passport from 'passport';

type Middleware = (request: object, response: object, next: (error: Error) => void) => void;

/**
 * Runs a Passport strategy on the parts of a request that it should read; resolves to null if it finds nobody.
 * The strategy is passed itself, not by its name in Passport's registry, which the whole process would share.
 */
export function authenticate<User>(strategy: passport.Strategy, request: object): Promise<User | null> {
  return new Promise((resolve, reject) => {
    const done = (error: Error | null, user?: User | false): void => {
      if (error) reject(error);
      else resolve(user === false ? null : (user ?? null));
    };
    // Passport hangs the request's callbacks on the object that it is given, so each request needs one of its own.
    const own = Object.create(strategy) as passport.Strategy;
    (passport.authenticate(own, { session: false }, done) as Middleware)(request, {}, reject);
  });
}
