<script setup>
import { slug } from "github-slugger";
import { computed, h, onMounted, onUnmounted, ref } from "vue";
import { filterGroups } from "./filter.ts";
import "./matrix.css";

const { outline } = defineProps({ outline: { type: Object, required: true } });
const NAMED_GAPS = 3;

const query = ref("");
const gapsIn = ref([]);
const filters = ref();
const groups = computed(() => filterGroups(outline, query.value, gapsIn.value));
const countRows = (some) => some.flatMap(({ rows }) => rows).length;
const statuses = Object.fromEntries(outline.legend.map((entry) => [entry.status, entry]));

/** Text in backticks is code. Nothing else is markup. */
const Words = ({ text }) =>
  text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? h("code", part) : part));

function showGaps(host) {
  query.value = "";
  gapsIn.value = [host];
  filters.value.scrollIntoView();
}

/** VitePress scrolls only the window to an anchor, and the table scrolls by itself. */
function showAnchor() {
  const row = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  if (!row?.closest(".frame")) return;
  row.scrollIntoView();
  filters.value.scrollIntoView();
}
const showAnchorAfterRouter = () => requestAnimationFrame(() => requestAnimationFrame(showAnchor));
onMounted(() => {
  showAnchorAfterRouter();
  addEventListener("hashchange", showAnchorAfterRouter);
});
onUnmounted(() => removeEventListener("hashchange", showAnchorAfterRouter));
</script>

<template>
  <div class="matrix">
    <p>What works in which host, from tests on the real hosts.</p>
    <div class="hosts">
      <section v-for="host in outline.hosts" :key="host.id">
        <strong>{{ host.name }}</strong> <small>{{ host.testedVersion }}</small>
        <div class="bar" aria-hidden="true">
          <span v-for="{ status, count } in host.counts" :key="status" :class="status" :style="{ flexGrow: count }" />
        </div>
        <div class="counts">
          <span v-for="{ status, mark, label, count } in host.counts.filter(({ count }) => count)" :key="status">
            <b :class="status">{{ mark }}</b> {{ count }} {{ label }}
          </span>
        </div>
        <ul v-if="host.gaps.length">
          <li><b>Missing or limited:</b></li>
          <li v-for="gap in host.gaps.slice(0, NAMED_GAPS)" :key="gap.id"><Words :text="gap.title" /></li>
        </ul>
        <button v-if="host.gaps.length" type="button" @click="showGaps(host.name)">
          Show {{ host.gaps.length === 1 ? "1 gap" : `${host.gaps.length} gaps` }}
        </button>
      </section>
    </div>
    <p v-if="outline.otherHosts">{{ outline.otherHosts }}</p>
    <ul class="legend">
      <li v-for="{ status, mark, label, meaning } in outline.legend" :key="status">
        <b :class="status">{{ mark }} {{ label }}:</b> {{ meaning }}
      </li>
    </ul>

    <div ref="filters" class="filters">
      <input v-model="query" type="search" aria-label="Filter" placeholder="Filter">
      <select v-model="gapsIn" aria-label="Rows">
        <option :value="[]">All rows</option>
        <option :value="outline.hosts.map(({ name }) => name)">Gaps in any host</option>
        <option v-for="{ id, name } in outline.hosts" :key="id" :value="[name]">Gaps in {{ name }}</option>
      </select>
      <output>{{ countRows(groups) }} of {{ countRows(outline.groups) }}</output>
    </div>
    <div class="frame">
      <table>
        <thead>
          <tr>
            <th scope="col">Feature</th>
            <th v-for="{ id, name } in outline.hosts" :key="id" scope="col">{{ name }}</th>
          </tr>
        </thead>
        <tbody v-for="group in groups" :key="group.name">
          <tr :id="slug(group.name)" class="group">
            <th :colspan="outline.hosts.length + 1" scope="rowgroup"><span>{{ group.name }}</span></th>
          </tr>
          <template v-for="row in group.rows" :key="row.id">
            <tr :id="`feature-${row.id}`" class="feature">
              <th scope="row"><Words :text="row.title" /> <a :href="`#feature-${row.id}`">{{ row.id }}</a></th>
              <td v-for="{ host, status, isGap } in row.cells" :key="host" :class="[status, { gap: isGap }]">
                <span role="img" :aria-label="statuses[status].label">{{ statuses[status].mark }}</span>
                <small v-if="isGap" aria-hidden="true">{{ statuses[status].label }}</small>
              </td>
            </tr>
            <tr v-for="{ hosts, text } in row.notes" :key="text" class="note">
              <td :colspan="outline.hosts.length + 1">
                <span><b>{{ hosts.join(", ") }}:</b> <Words :text="text" /></span>
              </td>
            </tr>
          </template>
        </tbody>
      </table>
      <p v-if="groups.length === 0">No feature matches. Try fewer words, or choose All rows.</p>
    </div>
  </div>
</template>
