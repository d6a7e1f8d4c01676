import { isObject, messageOf, quote } from '../helpers/values.js';
import { en } from './en.js';
import type { Messages, PartialMessages } from './messages.js';

/** Gets the name of a text, such as `labels.undo`, and what is wrong with it. */
export type Complain = (name: string, fault: string) => void;

type Sentence = (...parts: unknown[]) => unknown;

const isText = (value: unknown): boolean => typeof value === 'string' || typeof value === 'number';

function checkedSentence(english: Sentence, given: Sentence, complain: (fault: string) => void): Sentence {
  return (...parts) => {
    const wanted = english(...parts);
    try {
      const written = given(...parts);
      const texts = Array.isArray(wanted) ? [written].flat() : [written];
      if (texts.every(isText)) return Array.isArray(wanted) ? texts.map(String) : String(written);
      complain(`it gives ${quote(written)}`);
    } catch (error) {
      complain(`it throws: ${messageOf(error)}`);
    }
    return wanted;
  };
}

/** `given` in the shape of the English text, list or group, with English for all that is missing or unfit. */
function checked(english: unknown, given: unknown, name: string, complain: Complain): unknown {
  if (given === undefined || given === null || given === english) return english;
  if (typeof english === 'function' && (typeof given === 'function' || isText(given))) {
    const sentence = typeof given === 'function' ? (given as Sentence) : (): unknown => given;
    return checkedSentence(english as Sentence, sentence, (fault) => complain(name, fault));
  }
  if (typeof english === 'string' && isText(given)) return String(given);
  const part = (key: string | number, text: unknown): unknown =>
    checked(text, (given as Record<string, unknown>)[key], name ? `${name}.${key}` : `${key}`, complain);
  if (Array.isArray(english) && (Array.isArray(given) || typeof given === 'string')) {
    return english.map((text, index) => part(index, text));
  }
  if (isObject(english) && isObject(given)) {
    return Object.fromEntries(Object.entries(english).map(([key, text]) => [key, part(key, text)]));
  }
  complain(name, `it is ${typeof given === 'function' ? 'a function' : quote(given)}`);
  return english;
}

/** All the texts of a language. Nothing that a host has registered can make one of them fail. */
export function checkedMessages(messages: PartialMessages | undefined, complain: Complain): Messages {
  return checked(en, messages, '', complain) as Messages;
}
