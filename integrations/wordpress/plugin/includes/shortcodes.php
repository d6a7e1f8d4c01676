<?php

/**
 * The shortcodes. Comments in moves are prose, with quotes, brackets and line breaks, of which WordPress's parser
 * and text filters would spoil some. So each shortcode is read before they run, and sealed into one plain word.
 */

declare(strict_types=1);

namespace NapoleonSolitaire;

/** Named like the elements. */
const SHORTCODES = ['napoleon-solitaire', 'napoleon-replay'];

const COMMENT = '\{[^{}]*+\}';

/** What follows the `<b` in `{a<b so 5>f}`: a word with no `=` after it, inside a comment. */
const PROSE_IN_COMMENT = '\s++(?![\w:-]+\s*=|\/?>)[^{}]*+\}';

/** What follows the `<` of a tag. A layout's face-down card, such as `<KD>` or `<TH>`, is none. */
const TAG_START = '(?![atjqk][cdhs]\b)(?:!--|\/?[a-z][\w:-]*+(?=\s|\/?>)(?!' . PROSE_IN_COMMENT . '))';

/** A link, or an element for the victory panel's slot, that stands outside the comments. */
const RESULT = '/' . COMMENT . '(*SKIP)(*FAIL)|<(a(?=\s)|\w+(?=\s[^<>]*slot=))[^<>]*>(?<text>.*?)<\/\1>/is';

/** A name, and then perhaps a value: in straight quotes, in curled ones, in single ones, or bare. */
const ATTRIBUTE = '/([\w-]+)(?:\s*=\s*(?|'
    . '"((?:' . COMMENT . '|[^"{]++|\{)*+)"(?!\S)|'
    . '["“”„″]((?:' . COMMENT . '|[^"“”„″{]++|\{)*+)["“”„″]|'
    . '\'((?:' . COMMENT . '|[^\'{]++|\{)*+)\'|'
    . '(\S+)))?/u';

/** What it encloses ends at its own closing tag, and never runs over the next of our shortcodes. */
function shortcode_pattern(): string
{
    $name = '(?:' . implode('|', SHORTCODES) . ')(?![\w-])';
    $opening = '\[(?<name>' . $name . ')(?<attributes>(?:' . COMMENT . '|[^\[\]{]++|\{)*+)\]';
    $enclosed = '(?<enclosed>(?:' . COMMENT . '|[^\[{]++|\{|\[(?!\/?' . $name . '))*+)\[\/\k<name>\]';
    return "(?<!\[)$opening(?:$enclosed)?";
}

function register_shortcodes(): void
{
    foreach (SHORTCODES as $name) {
        add_shortcode($name, __NAMESPACE__ . '\render_shortcode');
    }
}

/** What the author saw, without the paragraphs, breaks and entities that an editor or `wpautop` has added. */
function plain_text(string $html): string
{
    $lines = preg_replace(['/<br\s*\/?>\n?/i', '/<\/p>\s*<p\b[^>]*>/i'], ["\n", "\n\n"], $html);
    return decode_entities(preg_replace('/<' . TAG_START . '[^<>]*>/i', '', $lines));
}

/** @return array<string, string|true> A name that stands alone is a flag. */
function read_attributes(string $text): array
{
    preg_match_all(ATTRIBUTE, preg_replace('/\/$/', '', $text), $matches, PREG_SET_ORDER);
    $attributes = [];
    foreach ($matches as $match) {
        $attributes[strtolower($match[1])] = $match[2] ?? true;
    }
    return $attributes;
}

/** An author may put a link round moves or comments. */
function is_notation(string $text): bool
{
    $moves = (string) preg_replace('/' . COMMENT . '/', ' d ', $text);
    return count_moves($moves) > 0 && !preg_match('/[^\P{L}dwfx]/iu', $moves);
}

/** @return array<int|string, string>|null The first match of `RESULT` that is no part of the notation. */
function find_result(string $html): ?array
{
    preg_match_all(RESULT, $html, $matches, PREG_SET_ORDER);
    foreach ($matches as $match) {
        if (!is_notation(plain_text($match['text']))) {
            return $match;
        }
    }
    return null;
}

/**
 * The moves between the two tags, and a game's link for the victory panel, as the element takes one. An Author's link
 * has lost its `slot`, and one that was typed into a paragraph is markup only once its entities are read.
 *
 * @return array<string, string>
 */
function read_enclosed(string $name, string $html): array
{
    $text = plain_text($html);
    $result = $name === 'napoleon-replay' ? null : find_result($html) ?? find_result($text);
    if (!$result) {
        return ['moves' => trim($text)];
    }
    $is_markup = strpos($html, $result[0]) !== false;
    $rest = $is_markup ? plain_text(str_replace($result[0], ' ', $html)) : str_replace($result[0], ' ', $text);
    preg_match('/\shref=["\'“”″]?([^\s"\'“”″>]+)/iu', $result[0], $link);
    return [
        'moves' => trim($rest),
        'result-text' => plain_text($result['text']),
        'result-link' => decode_entities($link[1] ?? ''),
    ];
}

/** @param array<string, string> $match */
function seal_shortcode(array $match): string
{
    $given = read_attributes(plain_text($match['attributes']));
    if (isset($given['sealed'])) {
        return $match[0];
    }
    $given += read_enclosed($match['name'], $match['enclosed'] ?? '');
    return sprintf('[%s sealed=%s /]', $match['name'], bin2hex(wp_json_encode($given)));
}

/** Leaves alone what stands inside a tag or an HTML comment. Other plugins' filters may hand on `null`. */
function seal_shortcodes(?string $html): ?string
{
    if (strpos($html ?? '', '[napoleon-') === false) {
        return $html;
    }
    $pattern = '/(?:<!--.*?-->|<[a-zA-Z][^<>]*>)(*SKIP)(*FAIL)|' . shortcode_pattern() . '/s';
    return preg_replace_callback($pattern, __NAMESPACE__ . '\seal_shortcode', $html) ?? $html;
}

/**
 * An automatic excerpt strips shortcodes by WordPress's own parser, and only this filter sees the post before that.
 *
 * @param string[] $pages
 * @return string[]
 */
function seal_for_excerpt(array $pages): array
{
    return is_making_excerpt() ? array_map(__NAMESPACE__ . '\seal_shortcodes', $pages) : $pages;
}

/** When an Author saves, WordPress would take "<KD>" or "{5 < 7, and 9 > 8}" for a tag, and remove it. */
function keep_less_than_signs(?string $html): ?string
{
    if (strpos($html ?? '', '[napoleon-') === false) {
        return $html;
    }
    $escape = fn (array $match): string => preg_replace('/<(?!' . TAG_START . ')/i', '&lt;', $match[0]);
    return preg_replace_callback('/' . shortcode_pattern() . '/', $escape, $html) ?? $html;
}

/**
 * A shortcode comes unsealed from a theme's own call of `do_shortcode`.
 *
 * @param array<string|int, string>|string $attributes An empty string if there are none, before WordPress 6.5.
 */
function render_shortcode($attributes, ?string $enclosed, string $name): string
{
    $given = read_enclosed($name, $enclosed ?? '');
    foreach ($attributes ?: [] as $key => $value) {
        $given = (is_int($key) ? [strtolower($value) => true] : [$key => plain_text($value)]) + $given;
    }
    if (is_string($given['sealed'] ?? null) && preg_match('/^(?:[\da-f]{2})++$/D', $given['sealed'])) {
        $given = (array) json_decode(hex2bin($given['sealed']), true);
    }
    $align = in_array($given['align'] ?? '', ['wide', 'full'], true) ? " align{$given['align']}" : '';
    $is_puzzle = !empty($given['moves']) || !empty($given['layout']);
    $kind = $name === 'napoleon-replay' ? 'replay' : ($is_puzzle ? 'puzzle' : 'game');
    return render_board($kind, $given, sprintf('class="wp-block-napoleon-solitaire-board%s"', $align));
}
