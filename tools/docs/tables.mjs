const cell = (text = '') => text.replace(/\s*\n\s*/g, ' ').replaceAll('|', '\\|');
export const code = (text) => (text ? `\`${text}\`` : '');

export function table(headings, rows) {
  const line = (cells) => `| ${cells.map((text) => cell(text)).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

function signature({ kind, name, static: isStatic, parameters = [] }) {
  const names = parameters.map((parameter) => parameter.name + (parameter.optional || parameter.default ? '?' : ''));
  return (isStatic ? 'static ' : '') + (kind === 'method' ? `${name}(${names.join(', ')})` : name);
}

/** Markdown tables of an element's declaration in the manifest, by the name that a doc's marker gives. */
export function tablesOf({ attributes = [], members = [], events = [], cssParts = [], cssProperties = [] }) {
  const described = ({ name, description }) => [code(name), description];
  return {
    attributes: table(
      ['Attribute', 'Property', 'Meaning'],
      attributes.map(({ name, fieldName, description }) => [code(name), code(fieldName), description]),
    ),
    members: table(
      ['Member', 'Gives', 'Meaning'],
      members
        .filter((member) => !member.attribute)
        .map((member) => [code(signature(member)), code((member.return ?? member).type?.text), member.description]),
    ),
    events: table(['Event', 'When'], events.map(described)),
    parts: table(['Part', 'What it is'], cssParts.map(described)),
    'css-properties': table(['Property', 'What it sets'], cssProperties.map(described)),
  };
}

const BLOCK = /(<!-- generated:([\w-]+) -->).*?(<!-- \/generated -->)/gs;

export function fillTables(markdown, tables) {
  const filled = markdown.replace(BLOCK, (block, start, name, end) => {
    if (!Object.hasOwn(tables, name)) throw new Error(`Unknown table "${name}". Known: ${Object.keys(tables)}.`);
    return [start, tables[name], end].join('\n\n');
  });
  // A lost end marker would let one table swallow the prose up to the next one's.
  if (markdown.split('<!-- generated:').length !== markdown.split('<!-- /generated -->').length) {
    throw new Error('Each <!-- generated:name --> needs its own <!-- /generated -->.');
  }
  return filled;
}
