import type { Format } from '#shared/events/records';
import type { Settings } from '#shared/events/settings';

/** What has been typed and chosen for a new event, and outlasts a change of rule set. What is missing takes its usual value. */
export interface Plan {
  name: string;
  /** People, one to a line. */
  names: string;
  format?: Format;
  meetings: number;
  settings: Partial<Settings>;
}
