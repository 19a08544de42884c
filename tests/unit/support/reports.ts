import { recordOf } from '#shared/reports/edits';
import { reportAsText } from '#shared/reports/exports/markup';
import { reportOf } from '#shared/reports/report';

/** A game's report as text, with nothing added to it. */
export const plainReport = (rules, play) =>
  reportAsText(reportOf(rules, play, recordOf(play.game, { get: () => undefined })));
