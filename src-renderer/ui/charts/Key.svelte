<!-- @component A series' name, after a patch of its fill. -->
<script lang="ts">
  import { fillOf, type Series } from './series';

  let { series }: { series: Series } = $props();
</script>

<span class="key"><span class={fillOf(series)}></span>{series.label}</span>

<style>
  .key {
    white-space: nowrap;
  }

  .key span {
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-right: 0.3em;
  }
</style>
