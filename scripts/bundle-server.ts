// Joins the built `serve` command and the frameworks under it into a few files. Node takes longer to find and load their
// two thousand modules than to do all else that starts the server.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'vite';

const FOLDER = fileURLToPath(new URL('../dist/commands', import.meta.url));

/** The other dependencies, such as Fastify, ws and pg, are loaded as installed, and so take their updates. */
const BUNDLED = /^(@nestjs\/|rxjs|zod|luxon|reflect-metadata)/;
/** Nest would load these for features that are not used here. */
const NOT_INSTALLED =
  /^(@nestjs\/(microservices|websockets|platform-express)|@apollo\/(gateway|subgraph)|@as-integrations\/express|@fastify\/(view|multipart|cookie)|class-(transformer|validator)|ts-morph)/;

const manifest = readFileSync(new URL('../package.json', import.meta.url), 'utf8');
const dependencies = Object.keys((JSON.parse(manifest) as { dependencies: object }).dependencies);
const external = dependencies.filter((name) => !BUNDLED.test(name)).map((name) => new RegExp(`^${name}(/|$)`));

/** A module finds its worker scripts and data files from where it lay before. */
const keepModuleUrls: Plugin = {
  name: 'keep-module-urls',
  transform: {
    filter: { code: 'import.meta.url' },
    handler: (code, path) =>
      code.replaceAll('import.meta.url', `new URL(${JSON.stringify(relative(FOLDER, path))}, import.meta.url).href`),
  },
};

for (const name of readdirSync(FOLDER)) if (name.startsWith('serve-')) rmSync(join(FOLDER, name));

await build({
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  plugins: [keepModuleUrls],
  ssr: { noExternal: true, resolve: { conditions: ['node'], mainFields: ['main'] } },
  build: {
    ssr: `${FOLDER}/serve.js`,
    outDir: FOLDER,
    emptyOutDir: false,
    license: { fileName: 'serve-licences.md' },
    rolldownOptions: {
      external: [...external, NOT_INSTALLED],
      // Decorators work by their side effects, and Nest goes by the names of classes.
      treeshake: false,
      output: { keepNames: true, chunkFileNames: 'serve-[name].js' },
    },
  },
});
