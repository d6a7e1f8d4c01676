import { join } from 'node:path';
import ts from 'typescript';
import { DIST, ROOT } from '../paths.mjs';

let program;

/** `src/` as TypeScript sees it, read once. Checking it is the job of `npm run lint`. */
export function sourceProgram() {
  if (program) return program;
  const overrides = { noCheck: true, outDir: join(DIST, 'types') };
  const { options, fileNames } = ts.getParsedCommandLineOfConfigFile(join(ROOT, 'tsconfig.json'), overrides, ts.sys);
  return (program = ts.createProgram(fileNames, options));
}
