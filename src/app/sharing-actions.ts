import type { BackupRemark, Dialog, SharingActions } from '../chrome/state.js';
import { SolitaireError } from '../engine/errors.js';
import { today } from '../game/deals/days.js';
import { dealCode } from '../game/deals/deal-code.js';
import type { Game } from '../game/play/game.js';
import { MAX_BACKUP_BYTES } from '../game/saves/backup.js';
import { download, share } from '../platform/share.js';
import type { App } from './app.js';

/** The player's ways to pass a win on, and to take the profile to another device. */
export function sharingActionsOf(app: App, showDialog: (dialog?: Dialog) => void): SharingActions {
  /** Without a link, the text names the deal in a form that a friend can paste. */
  async function shareWin(game: Game, result: string): Promise<void> {
    const url = app.linkTo(game.deal);
    const shared = url ? { text: result, url } : { text: `${result} ${dealCode(game.deal)}` };
    if (!app.events.ask('solitaire-share', { ...game.summary(), ...shared })) return;
    const outcome = await share(shared.text, shared.url);
    if (outcome === 'copied') app.announcer.show((text) => text.deal.copied);
    if (outcome === 'failed') showDialog({ kind: 'share', form: 'result' });
  }

  async function restore(file: File): Promise<BackupRemark> {
    if (file.size > MAX_BACKUP_BYTES) return 'tooLarge';
    const text = await file.text().catch(() => '');
    try {
      app.importSave(text);
      return 'restored';
    } catch (error) {
      if (!(error instanceof SolitaireError)) throw error;
      return error.code === 'newer-format' ? 'newerSave' : 'notASave';
    }
  }

  return {
    share: (result) => app.play((game) => shareWin(game, result), 'shown'),
    backUp: () => app.act(() => download(`solitaire-${today()}.json`, app.profile.exportSave())),
    async restore(file) {
      const remark = await restore(file);
      if (app.panels.dialog?.kind === 'statistics') showDialog({ kind: 'statistics', remark });
    },
  };
}
