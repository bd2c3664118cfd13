export interface ReportTables {
  /** How the subqueries of a combined search have ended. */
  subquery_outcomes: {
    search_id: string;
    subquery_id: string;
    result_count: number;
    error_message: string | null;
    /** The domains to which the count was limited, separated by commas. */
    counted_for: string | null;
  };
  report_templates: {
    id: string;
    company_id: string;
    /** Null once the author is deleted, so that a later user of the same login is not taken for them. */
    author_id: string | null;
    author_login: string;
    name: string;
    size: number;
    created_at: string;
    /** Base64. */
    content: string;
  };
  /** The templates that reports have yet to fill, as they were when the report was asked for. */
  template_copies: { id: string; expires_at: string; content: string };
}
