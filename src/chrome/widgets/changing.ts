import { keyed } from 'lit/directives/keyed.js';

/**
 * Gives each new text a new node. Use it for any text that changes while it shows: a page translator replaces our
 * text node, and lit would go on writing to the old one.
 */
export function changing(text: string | number): unknown {
  return keyed(text, text);
}
