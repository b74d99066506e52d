import { closeSync, fdatasyncSync, fsyncSync, openSync } from 'node:fs';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/** PGlite's own file system takes no notice of `fsync`. This one passes it on, for files and for directories. */
export class FlushingFS extends NodeFS {
  /** @type {NodeFS['init']} */
  async init(pg, options) {
    const { emscriptenOpts } = await super.init(pg, options);
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...emscriptenOpts.preRun, addFsync] } };
  }
}

function addFsync({ FS, NODEFS }) {
  // PostgreSQL expects the flush of a new table's file to save its name too, which not every file system promises.
  const withNewNames = new Set();
  const { mknod } = NODEFS.node_ops;
  NODEFS.node_ops.mknod = (parent, ...rest) => {
    withNewNames.add(parent);
    return mknod(parent, ...rest);
  };

  NODEFS.stream_ops.fsync = ({ node, nfd }) =>
    NODEFS.tryFSOperation(() => {
      if (FS.isDir(node.mode)) fsyncSync(nfd);
      else fdatasyncSync(nfd);
      if (withNewNames.has(node.parent)) flushDirectory(NODEFS.realPath(node.parent));
      withNewNames.delete(node.parent);
      return 0;
    });
}

/** @param {string} path */
function flushDirectory(path) {
  const descriptor = openSync(path, 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
