import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { zipSync } from 'fflate';
import { useCardEditors } from '../support/card-editors.js';
import { useServer } from '../support/server.js';
import { virus } from '../support/written-cards.js';

const server = useServer();
const users = useCardEditors(server);

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const AWKWARD = {
  ...virus('007', 1, 'Cannot be blocked.', ['Bot']),
  flavour: '=1+1\n"Zoë" <b> & 1/2',
  setName: '2030-01-02',
};

let folder: string;
beforeAll(async () => (folder = await mkdtemp(join(tmpdir(), 'system-ccg-workbooks-'))));
afterAll(() => rm(folder, { recursive: true }));

/** Opens a file in LibreOffice Calc, and saves it as another kind. */
async function savedByLibreOffice(content: Buffer | string, from: string, to: string) {
  const [name, profile] = [join(folder, `in.${from}`), pathToFileURL(join(folder, 'profile'))];
  await writeFile(name, content);
  await promisify(execFile)('soffice', [
    `-env:UserInstallation=${profile}`,
    '--headless',
    '--convert-to',
    to,
    '--outdir',
    join(folder, 'out'),
    name,
  ]);
  return readFile(join(folder, 'out', `in.${to.split(':')[0]}`));
}

const exported = async () => (await users.editor.get('/admin/cards.xlsx').responseType('blob').expect(200)).body;
const send = (sheet: Buffer, type = XLSX) =>
  users.editor.request('post', '/api/v1/admin/cards/import?dryRun=true').type(type).send(sheet);

it('an export imports unchanged: as it is, saved again by LibreOffice, and saved by it as CSV', async () => {
  await users.editor.post('/admin/cards', AWKWARD).expect(200);
  const workbook = await exported();
  const unchanged = {
    added: 0,
    changed: 0,
    unchanged: JSON.parse((await users.editor.get('/admin/cards.json')).text).cards.length,
  };

  expect((await send(workbook).expect(200)).body).toMatchObject(unchanged);
  expect((await send(await savedByLibreOffice(workbook, 'xlsx', 'xlsx')).expect(200)).body).toMatchObject(unchanged);
  const csv = await savedByLibreOffice(workbook, 'xlsx', 'csv:Text - txt - csv (StarCalc):59,34,76');
  expect((await send(csv, 'text/csv').expect(200)).body).toMatchObject(unchanged);

  const { exportDraftCards: base64 } = await users.editor.graphql('{ exportDraftCards(format: XLSX) }');
  const IMPORT = 'mutation ($input: ImportCardsInput!) { importCards(input: $input) { added changed unchanged } }';
  expect(await users.editor.graphql(IMPORT, { input: { format: 'XLSX', base64, dryRun: true } })).toEqual({
    importCards: unchanged,
  });
}, 120_000);

it("a designer's own workbook is read by its values, and a mistake is given the row that LibreOffice shows", async () => {
  const typed = (memory: string) =>
    `Autumn set\n\n,NAME,Kind,Memory,Text\n,Moth,virus,${memory},\n\n,404,Input,2,Draw 1\n`;
  const { body } = await send(await savedByLibreOffice(typed('=1+2'), 'csv', 'xlsx')).expect(200);
  expect(body.cards).toMatchObject([
    { row: 4, name: 'Moth', memory: 3 },
    { row: 6, name: '404', text: 'Draw 1.' },
  ]);
  expect((await send(await savedByLibreOffice(typed('2.5'), 'csv', 'xlsx')).expect(400)).body.mistakes).toMatchObject([
    { row: 4, column: 'memory' },
  ]);
}, 120_000);

it('a file that is no workbook, or that unpacks too far, is refused with the cause', async () => {
  for (const [bytes, code] of [
    [Buffer.from('name,kind\n'), 'MALFORMED_SHEET'],
    [(await exported()).subarray(0, 2000), 'MALFORMED_SHEET'],
    [await savedByLibreOffice('name,kind\n', 'csv', 'ods'), 'MALFORMED_SHEET'],
    [Buffer.from(zipSync({ 'xl/worksheets/sheet1.xml': new Uint8Array(61 * 2 ** 20) })), 'SHEET_TOO_LARGE'],
  ] as const) {
    expect((await send(bytes)).body.mistakes).toMatchObject([{ code }]);
  }
}, 120_000);
