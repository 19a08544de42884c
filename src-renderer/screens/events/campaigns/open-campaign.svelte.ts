import { createContext } from 'svelte';
import { careersOf, type Career } from '#shared/campaigns/careers';
import { fightsIn, titlesIn, type Fight, type Title } from '#shared/campaigns/fights';
import { ledgerOf, type Ledger } from '#shared/campaigns/ledger';
import type { Campaign } from '#shared/campaigns/records';
import type { Library } from '../../../library/library';

/** A campaign with all that follows from it. Each part is worked out when it is read, and only if it has changed. */
export interface OpenCampaign {
  readonly campaign: Campaign;
  readonly fights: readonly Fight[];
  readonly titles: readonly Title[];
  readonly careers: ReadonlyMap<string, Career>;
  readonly ledger: Ledger;
}

export const [useCampaign, provideCampaign] = createContext<OpenCampaign>();

export function openCampaign(library: Library, read: () => Campaign): OpenCampaign {
  const id = $derived(read().id);
  const fights = $derived(fightsIn(library, id));
  const titles = $derived(titlesIn(library, id));
  const careers = $derived(careersOf(library, fights, titles));
  const ledger = $derived(ledgerOf(library, read(), fights));
  return {
    get campaign() {
      return read();
    },
    get fights() {
      return fights;
    },
    get titles() {
      return titles;
    },
    get careers() {
      return careers;
    },
    get ledger() {
      return ledger;
    },
  };
}
