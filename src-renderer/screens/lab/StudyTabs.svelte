<!-- @component The tabs of one game's studies, over the one that is open. -->
<script lang="ts" generics="Given extends object">
  import { go } from '../../navigation/routes';
  import type { Choices } from '../../parts/lab-choices';
  import Tabs from '../../ui/Tabs.svelte';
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
      {#await study.load()}<div aria-busy="true"></div>{:then { default: View }}<View {...given} />{/await}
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

  /* It scrolls at the window's edge, with room inside for the outline of what has focus. */
  .study {
    position: relative;
    height: calc(100% + var(--space-1));
    margin: calc(-1 * var(--space-1)) calc(-1 * var(--space-5)) 0;
    padding: var(--space-1) var(--space-5) 0;
    overflow: auto;
  }

  @media (height < 30rem) {
    .studies,
    .study {
      height: auto;
    }
  }
</style>
