<script lang="ts">
  import type { Career } from '#shared/campaigns/careers';
  import type { Gap } from '#shared/campaigns/condition';
  import { addDeed } from '#shared/campaigns/edits';
  import { presentName } from '#shared/campaigns/words';
  import { useLibrary } from '../../../../library/library';
  import Button from '../../../../ui/Button.svelte';
  import Dialog from '../../../../ui/Dialog.svelte';
  import FieldEditor from '../../../../ui/FieldEditor.svelte';
  import { useCampaign } from '../open-campaign.svelte';

  let { career, gaps, onclose }: { career: Career; gaps: Gap[]; onclose: () => void } = $props();
  const library = useLibrary();
  const open = useCampaign();
  const name = $derived(presentName(library, career));
  /** Full strength, until a number is changed. */
  const counts: (number | undefined)[] = $state([]);

  function give(): void {
    const given = gaps
      .map(({ unit, member, count }, index) => ({ unit, member, count: counts[index] ?? count }))
      .filter(({ count }) => count > 0);
    const deed = { type: 'replacements', who: career.key, name, given } as const;
    if (given.length > 0)
      void library.apply(addDeed(open.campaign, `Give ${name} replacements`, deed, library));
    onclose();
  }
</script>

<Dialog title="Replacements for {name}" {onclose} onsubmit={give}>
  <table>
    <thead><tr><th scope="col">Unit</th><th scope="col">Short</th><th scope="col">Give</th></tr></thead>
    <tbody>
      {#each gaps as gap, index (index)}
        {const label = $derived(gap.name === gap.unitName ? gap.name : `${gap.unitName}: ${gap.name}`)}
        <tr>
          <th scope="row" dir="auto">{label}</th>
          <td>{gap.count}</td>
          <td>
            <FieldEditor
              bare
              field={{ type: 'number', id: 'count', label, initial: gap.count, min: 0, max: gap.count }}
              value={counts[index] ?? gap.count}
              onchange={(count) => (counts[index] = Number(count))}
            />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit">Give them</Button>
  {/snippet}
</Dialog>
