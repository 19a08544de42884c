<!-- @component Reads the chosen armies, and gives them to the study that is open. -->
<script lang="ts">
  import { useEncounter } from '../../../parts/attacks/encounter.svelte';
  import Matchups from '../../../parts/attacks/Matchups.svelte';
  import type { Choices } from '../../../parts/lab-choices';
  import Notice from '../../../ui/Notice.svelte';
  import Method from '../parts/Method.svelte';
  import Loadouts from './Loadouts.svelte';

  let { studyId, choices }: { studyId: string; choices: Choices } = $props();
  const encounter = useEncounter({ get: (key) => choices.get(key), set: (values) => choices.set(values) });
</script>

<div class="lab-sheet" aria-busy={!encounter.now}>
  {#if encounter.now}
    {const { attacking, sources } = $derived(encounter.now)}
    {#if sources.army.all.every(({ army }) => !army)}
      <Notice>
        These units are made up. An army of yours is offered under Army once it has stats, which come with a
        roster file or with game data, but not with a list as text.
      </Notice>
    {/if}
    {#if studyId === 'matchups'}<Matchups encounter={encounter.now} />{:else}<Loadouts
        encounter={encounter.now}
      />{/if}
    <Method>
      <p>
        A unit uses its weapons in turn on one fresh target, whose wounds carry over from each to the next.
        Every roll is counted, and nothing is simulated. Damage is the wounds that the target loses. The usual
        targets are made up.
      </p>
      <p>{attacking.rules.rulings.join(' ')}</p>
    </Method>
  {/if}
</div>
