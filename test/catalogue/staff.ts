import { Database } from '../../src/platform/database/database.js';
import type { Player } from '../support/client.js';
import type { TestServer } from '../support/server.js';

/** Two admins and an editor, and a draft that is clean before each test. */
export function useStaff(server: TestServer) {
  const staff = {} as Record<'admin' | 'colleague' | 'editor', Player>;

  async function appoint(username: string, role: string) {
    const player = await server.signUp(username);
    await server.inside(Database).prisma.account.update({ where: { id: player.id }, data: { roles: [role] } });
    return server.signIn(username);
  }

  beforeAll(async () => {
    staff.admin = await server.admin();
    staff.colleague = await appoint('colleague', 'ADMIN');
    staff.editor = await appoint('editor', 'EDITOR');
  });
  beforeEach(() => staff.admin.delete('/admin/draft').expect(204));
  return staff;
}
