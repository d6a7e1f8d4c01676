/** What each release promised. A later file holds only what its release added. */
const FILES = ['released.json', 'released-2.json'];

/** Joins two lists, or two objects key by key. */
function merge(earlier, later) {
  if (Array.isArray(earlier)) return [...earlier, ...later];
  if (typeof earlier !== 'object') return later;
  const merged = { ...earlier };
  for (const [key, value] of Object.entries(later)) merged[key] = merge(earlier[key], value);
  return merged;
}

/** The whole contract as it stood at each release, the earliest first. `read(file)` gives a file of this folder. */
export async function readReleases(read) {
  const releases = [];
  for (const file of FILES) releases.push(merge(releases.at(-1), JSON.parse(await read(file))));
  return releases;
}
