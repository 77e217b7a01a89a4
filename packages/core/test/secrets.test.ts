import { isSecretName } from "@audit/core";
import { describe, expect, test } from "vitest";

describe("names", () => {
  test.each(
    `DB_PASSWORD PGPASSWORD password dbPasswd MYSQL_PWD SMTP_PASS SSHPASS apiKey APIKey x-api-key --client-secret
    GITHUB_TOKEN _authToken AWS_SECRET_ACCESS_KEY SECRET_KEY_BASE API_KEY_2 DB_PASSWORD_PROD Authorization
    spring.datasource.password Config::JWT_SECRET`.split(/\s+/),
  )("%s holds a secret", (name) => expect(isSecretName(name)).toBe(true));

  test.each(
    `MAX_TOKENS MAX_TOKEN token_limit tokenizer PASSWORD_FILE PASSWORD_MIN_LENGTH TOKEN_URL secretName secretary
    PWD pass bypass key PRIMARY_KEY cacheKey PUBLIC_KEY hasPassword cost_per_token MAX_TRIES`.split(/\s+/),
  )("%s does not", (name) => expect(isSecretName(name)).toBe(false));
});
