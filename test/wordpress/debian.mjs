// The WordPress of another Debian suite, unpacked into a folder. The machine's own packages and apt state stay as they are.
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

const KEYRING = '/usr/share/keyrings/debian-archive-keyring.gpg';

/** The libraries that Debian's WordPress links to, and its default theme. PHP and MariaDB are the machine's. */
const COMPANIONS = /\b(?:libjs-|libphp-|php-getid3|wordpress-theme-)[\w-]*/g;

const run = promisify(execFile);

/** The mirror that this machine's apt takes Debian from. */
async function findMirror() {
  const { stdout } = await run('apt-get', ['indextargets', '--format', '$(REPO_URI)', 'Label: Debian']);
  const [mirror] = stdout.split('\n');
  if (!mirror) throw new Error('apt knows no mirror of Debian. Run "apt-get update" first.');
  return mirror;
}

/** Returns the folder that stands for the root of the file system. apt checks the signatures and the checksums. */
export async function unpackSuite(suite, folder) {
  if (!/^[a-z-]+$/.test(suite)) throw new Error(`"${suite}" names no suite of Debian, as trixie or unstable do.`);
  const [sources, lists, root] = ['sources.list', 'lists', 'root'].map((name) => join(folder, name));
  mkdirSync(join(lists, 'partial'), { recursive: true });
  writeFileSync(sources, `deb [signed-by=${KEYRING}] ${await findMirror()} ${suite} main\n`);
  const state = {
    'Dir::Etc::SourceList': sources,
    'Dir::Etc::SourceParts': '-',
    'Dir::State::Lists': lists,
    'Dir::State::status': '/dev/null',
    'Dir::Cache': folder,
    'Dir::Cache::pkgcache': 'pkgcache.bin',
  };
  const options = Object.entries(state).flatMap(([name, value]) => ['-o', `${name}=${value}`]);
  const apt = (command, ...args) => run(command, [...options, ...args], { cwd: folder });

  await apt('apt-get', 'update', '--error-on=any');
  const { stdout: needs } = await apt('apt-cache', 'depends', '--no-suggests', '--no-breaks', 'wordpress');
  await apt('apt-get', 'download', 'wordpress', ...new Set(needs.match(COMPANIONS)));
  for (const name of readdirSync(folder).filter((name) => name.endsWith('.deb'))) {
    await run('dpkg-deb', ['--extract', join(folder, name), root]);
  }
  return root;
}
