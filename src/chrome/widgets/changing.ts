import { keyed } from 'lit/directives/keyed.js';

/**
 * For a text that changes while it shows. A page translator takes our text node out of the page, and lit would go on
 * writing to it; this gives each new text a new node.
 */
export function changing(text: string | number): unknown {
  return keyed(text, text);
}
