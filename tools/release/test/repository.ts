import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { publishedPackages, ROOT } from '../src/packages.js';
import { git, runTool } from '../src/programs.js';
import { initRepository, scratchFolder } from './scratch.js';

const scratch = scratchFolder();

/** A repository with our manifests, all at 0.1.0, and our changesets configuration. */
export class Repository {
  root = mkdtempSync(join(scratch, 'repository-'));

  /** The command is left out unless it is asked for, since it changes with every other package. */
  constructor({ withCommand = false } = {}) {
    for (const file of ['package.json', 'pnpm-workspace.yaml', '.changeset/config.json'])
      cpSync(join(ROOT, file), join(this.root, file));
    // The root's own dependencies are not copied.
    this.editManifest('.', { devDependencies: {} });
    for (const { path, folder, manifest } of publishedPackages()) {
      if (manifest.bin && !withCommand) continue;
      mkdirSync(join(this.root, path, 'src'), { recursive: true });
      cpSync(join(folder, 'package.json'), join(this.root, path, 'package.json'));
      this.editManifest(path, { version: '0.1.0', scripts: {} });
      this.change(basename(path));
    }
    initRepository(this.root);
  }

  git(...args) {
    return git(this.root, ...args);
  }

  change(name, file = 'src/index.ts') {
    appendFileSync(join(this.root, 'packages', name, file), '// A change.\n');
  }

  editManifest(path, fields) {
    const file = join(this.root, path, 'package.json');
    writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), ...fields }));
  }

  addChangeset(name, bump, id = `${name}-${bump}`) {
    writeFileSync(
      join(this.root, '.changeset', `${id}.md`),
      `---\n'@ops/${name}': ${bump}\n---\n\nA change.\n`,
    );
  }

  /** Leaves the tags that publishing would. */
  tagRelease() {
    for (const { manifest } of publishedPackages(this.root))
      this.git('tag', '--force', `${manifest.name}@${manifest.version}`);
  }

  version() {
    runTool('changeset', ['version'], { cwd: this.root });
  }

  clone(...options) {
    const clone = mkdtempSync(join(scratch, 'clone-'));
    this.git('clone', ...options, '.', clone);
    return clone;
  }
}
