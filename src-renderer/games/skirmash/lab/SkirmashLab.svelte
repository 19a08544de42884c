<!-- @component Chooses house rules, and gives them to the SKIRMASH study that is open. -->
<script lang="ts">
  import { optionsUnder } from '#shared/armies/muster';
  import type { SkirmashOptions } from '#shared/games/skirmash/options';
  import { skirmash } from '#shared/games/skirmash/skirmash';
  import { useLibrary } from '../../../library/library';
  import { houseRulesFor, type Choices } from '../../../parts/lab-choices';
  import HouseRulesPicker from '../../../parts/rules/HouseRulesPicker.svelte';
  import LabPage from '../../../screens/lab/LabPage.svelte';
  import { SKIRMASH_STUDIES, type RulesStudyProps, type Study } from '../../../screens/lab/studies';
  import StudyTabs from '../../../screens/lab/StudyTabs.svelte';

  let { study, choices }: { study: Study<RulesStudyProps<SkirmashOptions>>; choices: Choices } = $props();
  const library = useLibrary();
  const houseRulesId = $derived(
    houseRulesFor(skirmash.id, choices, study.armiesIn?.(choices, library) ?? [], library),
  );
  const options = $derived(optionsUnder(skirmash, library, houseRulesId) as SkirmashOptions);
</script>

<LabPage part="SKIRMASH">
  {#snippet actions()}
    <HouseRulesPicker
      ruleSet={skirmash.id}
      value={houseRulesId}
      onchange={(house) => choices.set({ house: house ?? '' })}
    />
  {/snippet}
  <StudyTabs studies={SKIRMASH_STUDIES} {study} given={{ options, houseRulesId, choices }} />
</LabPage>
