<?php

/** Installs the WordPress in the present folder, with the users `admin` and `author`, and the given password. */

declare(strict_types=1);

const WP_INSTALLING = true;

/** WordPress uses this in place of its own, and so sends no mail. */
function wp_new_blog_notification(): void
{
}

$password = $argv[1];
require 'wp-load.php';
require 'wp-admin/includes/upgrade.php';

// The installer would ask the site, which is not served yet, whether it has pretty links.
add_filter('pre_http_request', fn (): WP_Error => new WP_Error('offline'));
wp_install('A blog about patience', 'admin', 'admin@example.invalid', false, '', $password);
$author = wp_insert_user(['user_login' => 'author', 'user_pass' => $password, 'role' => 'author']);
update_option('show_avatars', 0);
// The editor's welcome guide has pictures from another site.
update_user_meta($author, 'wp_persisted_preferences', ['core/edit-post' => ['welcomeGuide' => false]]);
