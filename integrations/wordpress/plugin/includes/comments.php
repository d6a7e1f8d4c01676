<?php

/** A replay's comments as the page's own text, for search engines, feeds and readers without scripts. */

declare(strict_types=1);

namespace NapoleonSolitaire;

/** A draw, or a pile and a dash or an arrow. That is enough to count moves, which only the game can check. */
const MOVE = '/(?<![\p{L}\d])(?:[dｄ](?![\p{L}\d])|(?:[wｗ]|\d+)\s*(?:[-‐-―−－]+[>＞]?|[>＞→⟶⇒➔➜➡])\s*[fｆ\d])/iu';

function count_moves(string $notation): int
{
    return (int) preg_match_all(MOVE, (string) preg_replace('/\p{Cf}/u', '', $notation));
}

/** @return array<int, string[]> The comments, by the number of moves before them. */
function read_comments(string $notation): array
{
    $comments = [];
    $step = 0;
    preg_match_all('/([^{]*+)\{([^}]*+)\}/A', $notation, $matches, PREG_SET_ORDER);
    foreach ($matches as [, $moves, $comment]) {
        $step += count_moves($moves);
        if (trim($comment) !== '') {
            $comments[$step][] = trim($comment);
        }
    }
    return $comments;
}

/**
 * A diagram has only the comment on its own position.
 *
 * @param array<string, string> $attributes
 * @return array<int, string[]>
 */
function shown_comments(array $attributes): array
{
    $notation = $attributes['moves'] ?? '';
    $comments = read_comments($notation);
    if (in_array(strtolower($attributes['still'] ?? 'false'), ['false', 'off', 'no', '0'], true)) {
        return $comments;
    }
    $last = count_moves((string) preg_replace('/\{[^}]*+\}/', ' ', $notation));
    $step = is_numeric($attributes['step'] ?? '') ? min((int) $attributes['step'], $last) : $last;
    return array_intersect_key($comments, [$step => true]);
}

/** @param array<string, string> $attributes Those of the replay. */
function render_comments(array $attributes): string
{
    $heading = texts($attributes['lang'])['commentAt'];
    $html = '';
    foreach (shown_comments($attributes) as $step => $comments) {
        $label = $step > 0 ? '<b>' . esc_html(strtr($heading, ['{number}' => $step])) . '</b> ' : '';
        foreach (preg_split('/\s*\n\s*\n\s*/', implode("\n\n", $comments)) as $paragraph) {
            $lines = array_map(__NAMESPACE__ . '\escape_exactly', preg_split('/\r?\n/', $paragraph));
            $html .= "<p>$label<bdi>" . implode('<br>', $lines) . '</bdi></p>';
            $label = '';
        }
    }
    return $html === '' ? '' : "<div class=\"napoleon-solitaire-comments\">$html</div>";
}
