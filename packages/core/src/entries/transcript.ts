export {
  compacted,
  type RecordedMessage,
  type Transcript,
  type TranscriptFormat,
} from "../replay/transcript.ts";
