<!-- @component The tabs of one game's studies, over the one that is open. -->
<script lang="ts" generics="Given extends object">
  import { go } from '../shell/routes';
  import Tabs from '../ui/Tabs.svelte';
  import type { Choices } from './choices';
  import type { Study } from './studies';

  interface Props {
    studies: readonly Study<Given>[];
    study: Study<Given>;
    given: Given & { choices: Choices };
  }

  let { studies, study, given }: Props = $props();
</script>

<div class="studies">
  <Tabs label="Studies" tabs={studies} selected={study.id} onselect={(id) => go(given.choices.link(id))}>
    <div class="study">
      {#await study.load() then { default: View }}<View {...given} />{/await}
    </div>
  </Tabs>
</div>

<style>
  .studies {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: 0 var(--space-5);
  }

  .study {
    height: 100%;
  }
</style>
