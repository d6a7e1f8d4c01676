<?php

/** A must-use plugin that keeps the test's WordPress from looking for updates, patterns and emoji. */

declare(strict_types=1);

add_filter('should_load_remote_block_patterns', '__return_false');
foreach (['core', 'plugins', 'themes'] as $kind) {
    remove_action('admin_init', "_maybe_update_$kind");
}
foreach (['load-plugins.php', 'load-update.php'] as $hook) {
    remove_action($hook, 'wp_update_plugins');
    remove_action($hook, 'wp_update_themes');
}
remove_action('wp_head', 'print_emoji_detection_script', 7);
add_action('admin_init', function (): void {
    remove_action('admin_print_scripts', 'print_emoji_detection_script');
    remove_action('upgrader_process_complete', 'wp_version_check');
    remove_action('upgrader_process_complete', 'wp_update_plugins');
    remove_action('upgrader_process_complete', 'wp_update_themes');
});
