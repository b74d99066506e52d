/** Imports run down this list. Features on one line know nothing of each other. */
const LAYERS = [
  ['administration'],
  ['community', 'lobby', 'workshop'],
  ['notifications', 'ratings', 'bots'],
  ['matches'],
  ['decks'],
  ['catalogue'],
  ['accounts'],
  ['platform'],
];

const inside = (folders) => `^src/(${folders.join('|')})/`;

const layering = LAYERS.flatMap((layer, index) =>
  layer.map((feature) => ({
    name: `${feature}-imports-only-downwards`,
    from: { path: inside([feature]) },
    to: {
      path: '^src/',
      pathNot: inside([feature, ...LAYERS.slice(index + 1).flat(), ...(feature === 'platform' ? [] : ['engine'])]),
    },
  })),
);

const rules = [
  ...layering,
  {
    name: 'engine-is-pure',
    from: { path: inside(['engine']) },
    to: { pathNot: [inside(['engine']), 'node_modules/(@noble/hashes|fastest-levenshtein|zod)/'] },
  },
  {
    name: 'every-folder-has-a-layer',
    from: { path: '^src/[^/]+/', pathNot: inside([...LAYERS.flat(), 'engine', 'commands']) },
    to: {},
  },
  {
    name: 'no-cycles',
    comment: 'Files may refer to each other’s types, which are gone at run time.',
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
  },
];

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: ['node_modules', '^src/platform/database/generated/'] },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
