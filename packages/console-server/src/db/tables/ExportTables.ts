export interface ExportTables {
  /** The file that a job has made, or is making. */
  job_files: {
    job_id: string;
    /** In the folder of results. Each attempt has its own. */
    name: string;
    /** Null while it is being written. */
    size: number | null;
    /** JSON: the `FileTerms` that it was made under. */
    terms: string;
  };
}
