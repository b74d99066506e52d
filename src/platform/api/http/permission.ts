import { SetMetadata, type CustomDecorator } from '@nestjs/common';

/** The key under which a route or resolver names who may call it. One that names nobody is refused. */
export const PERMISSION = 'permission';

/** For the platform's own routes, which know nothing of accounts. Features say `@Access('anyone')`. */
export function Open(): CustomDecorator {
  return SetMetadata(PERMISSION, 'anyone');
}
