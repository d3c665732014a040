import { TABLE } from "./table.ts";

export default TABLE.map(({ id, group, title }) => ({ id, group, title }));
