<!-- @component Chooses house rules, and gives them to the SKIRMASH study that is open. -->
<script lang="ts">
  import { optionsUnder } from '#shared/armies/muster';
  import type { SkirmashOptions } from '#shared/games/skirmash/options';
  import { skirmash } from '#shared/games/skirmash/skirmash';
  import { useLibrary } from '../../../library/library';
  import { houseRulesFor, type Choices } from '../../../parts/lab-choices';
  import HouseRulesPicker from '../../../parts/rules/HouseRulesPicker.svelte';
  import LabPage from '../../../screens/lab/LabPage.svelte';
  import StudyTabs from '../../../screens/lab/StudyTabs.svelte';
  import { SKIRMASH_STUDIES } from './studies';

  let { studyId, choices }: { studyId: string; choices: Choices } = $props();
  const study = $derived(SKIRMASH_STUDIES.find(({ id }) => id === studyId)!);
  const library = useLibrary();
  const houseRulesId = $derived(
    houseRulesFor(skirmash.id, choices, study.armiesIn?.(choices, library) ?? [], library),
  );
  const options = $derived(optionsUnder(skirmash, library, houseRulesId) as SkirmashOptions);
</script>

<LabPage part={skirmash.id}>
  {#snippet actions()}
    <HouseRulesPicker
      ruleSet={skirmash.id}
      value={houseRulesId}
      onchange={(house) => choices.set({ house: house ?? '' })}
    />
  {/snippet}
  <StudyTabs studies={SKIRMASH_STUDIES} {study} given={{ options, houseRulesId, choices }} />
</LabPage>
