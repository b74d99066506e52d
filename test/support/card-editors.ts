import type { Player } from './client.js';
import type { TestServer } from './server.js';

/** Two admins and an editor, and a draft that is clean before each test. */
export function useCardEditors(server: TestServer) {
  const users = {} as Record<'admin' | 'colleague' | 'editor', Player>;

  beforeAll(async () => {
    users.admin = await server.admin();
    users.colleague = await server.signUpAs('ADMIN', 'colleague');
    users.editor = await server.signUpAs('EDITOR', 'editor');
  });
  beforeEach(() => users.admin.delete('/admin/draft').expect(204));
  return users;
}
