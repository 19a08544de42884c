<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { addDeed, setUndone } from '#shared/campaigns/edits';
  import { honoursDue, rankAt } from '#shared/campaigns/experience';
  import type { Mark } from '#shared/campaigns/records';
  import { useLibrary } from '../../../../library/library';
  import Button from '../../../../ui/Button.svelte';
  import NumberField from '../../../../ui/fields/NumberField.svelte';
  import { useCampaign } from '../open-campaign.svelte';
  import MarkDialog from './MarkDialog.svelte';

  let { who, name }: { who: string; name: string } = $props();
  const library = useLibrary();
  const open = useCampaign();
  const { options } = $derived(open.ledger);
  const condition = $derived(open.ledger.conditionOf(who));
  const due = $derived(honoursDue(condition, options));
  let giving = $state<'honour' | 'scar' | null>(null);

  function note(label: string, deed: Parameters<typeof addDeed>[2]): void {
    void library.apply(addDeed(open.campaign, label, deed, library));
  }

  function setExperience(total: number): void {
    note(`Change the experience of ${name}`, {
      type: 'experience',
      who,
      name,
      points: total - condition.experience,
    });
  }

  function give(mark: Mark): void {
    const label = `Give ${mark.name} to ${name}`;
    if (giving === 'scar') note(label, { type: 'scar', who, name, mark });
    if (giving === 'honour') note(label, { type: 'honour', who, name, mark, extra: due === 0 || undefined });
    giving = null;
  }
</script>

{#snippet marked({ name: title, text }: { name: string; text?: string }, label: string, onclick: () => void)}
  <li>
    <p dir="auto"><strong>{title}</strong> <span class="hint">{text}</span></p>
    <Button small variant="quiet" icon={X} {label} {onclick} />
  </li>
{/snippet}

<tr>
  <th scope="row">
    <bdi>{name}</bdi>
    <p class="hint" dir="auto">{rankAt(condition.experience, options)}</p>
  </th>
  <td class="points">
    <NumberField
      aria-label="Experience of {name}"
      min={0}
      max={9999}
      value={condition.experience}
      onchange={setExperience}
    />
  </td>
  <td class="marks">
    <ul class="bare-list">
      {#each condition.honours as honour (honour.key)}
        {@render marked(honour, `Take ${honour.name} from ${name}`, () =>
          library.apply(setUndone(open.campaign, { key: honour.key, text: honour.name }, true, library)),
        )}
      {/each}
    </ul>
    <Button small variant={due > 0 ? 'primary' : 'quiet'} icon={Plus} onclick={() => (giving = 'honour')}>
      Give an honour{due > 0 ? ` (${due} due)` : ''}<span class="visually-hidden"> to {name}</span>
    </Button>
  </td>
  <td class="marks">
    <ul class="bare-list">
      {#each condition.wounds as { key, injury } (key)}
        {@render marked(injury, `Mend ${injury.name} of ${name}`, () =>
          note(`Mend ${injury.name}`, { type: 'healing', who, name, only: { key, name: injury.name } }),
        )}
      {/each}
    </ul>
    <Button small variant="quiet" icon={Plus} onclick={() => (giving = 'scar')}>
      Give a scar<span class="visually-hidden"> to {name}</span>
    </Button>
    {#if giving}
      <MarkDialog
        title="{giving === 'honour' ? 'An honour' : 'A scar'} for {name}"
        table={options[`${giving}s`]}
        held={giving === 'honour' ? condition.honours : condition.wounds.map(({ injury }) => injury)}
        ongive={give}
        onclose={() => (giving = null)}
      />
    {/if}
  </td>
</tr>

<style>
  tr > * {
    position: relative;
    vertical-align: top;
    overflow-wrap: anywhere;
  }

  .points :global(input) {
    width: 4rem;
  }

  .marks {
    width: 34%;
  }

  li {
    display: flex;
    align-items: start;
    justify-content: space-between;
  }
</style>
