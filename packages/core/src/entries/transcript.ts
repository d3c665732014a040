export {
  compacted,
  type RecordedMessage,
  type Transcript,
  type TranscriptFormat,
} from "../contract/transcript.ts";
