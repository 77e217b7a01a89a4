import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { defineCheck, digest, isSecretName, maskSecrets, replace, runChecks, SourceText } from "../src/index.ts";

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

// «» marks what is to be masked.
const clear = (marked) => marked.replace(/[«»]/g, "");
const hidden = (marked) => marked.replace(/«(.*?)»/g, (_, secret) => "*".repeat(secret.length));
const linesOf = (text) => text.trim().replaceAll("´", "`").replaceAll("§", "$").split("\n");

describe("masking", () => {
  test.each(
    linesOf(String.raw`
DB_PASSWORD = "«hunter2»"
We set ´DB_PASSWORD = "«swordfish»"´.
{"apiKey": "«plain»", "user": "ann"}
curl -d "{\"password\": \"«plain»\"}"
password: «hunter2»
password: «secret»
  password: «correct horse battery» # staging
password: «123456»
Log in with password: «swordfish» and go on.
user: ann, pass: «swordfish»
**Password:** ´«swordfish»´
- **API key**: «abcdef»
The password is ´«swordfish»´.
´DB_PASSWORD´ is now ´"«swordfish»"´
psql --password=«swordfish» --host db
deploy --api-key «abc» --force
PGPASSWORD=«postgres» psql -h db
export DB_PASSWORD='«it is "so"»'
DB_PASSWORD=«john.doe»
psql --password=«john.doe»
password: «correct.horse»
DB_PASSWORD=«p@ss;w0rd,#!»
ENV DB_PASSWORD «swordfish»
password = «swordfish»
const password: string = "«swordfish»";
password := "«sword\"fish»"
'password' => '«swordfish»',
if (password === "«swordfish»") {
os.environ["API_TOKEN"] = "«abc»"
os.getenv("DB_PASSWORD", "«swordfish»")
§{DB_PASSWORD:-«swordfish»}
<password>«swordfish»</password>
//registry.test/:_authToken=«abc»
curl -H "Authorization: Bearer «abc»" x
Authorization: Basic «YTpi»
Authorization: SSWS «00abc»
headers = {"Authorization": "token «abc»"}
X-Api-Key: «abc»
https://x.test/?token=«abc»&page=2
Server=db;Uid=sa;Pwd=«swordfish»;Encrypt=yes
Server=db;Password=«Secret»;User Id=sa
postgres://ann:«pw»@db/shop
postgres://ann:«p@ss»@db/shop
ann:«swordfish»@tcp(db:3306)/shop
curl -s -u ann:«swordfish» https://x.test
curl --user "ann:«swordfish»" https://x.test
Run ´curl -su ann:«swordfish»´ first.
  -u ann:«swordfish» \
mysql -h db -u root -p«swordfish» shop
mysqldump -p'«sword fish»' shop
sshpass -p «swordfish» ssh -p 22 db
docker login -u ann -p «swordfish» registry.test
redis-cli -h db -a «swordfish» ping
sqlcmd -S db -U sa -P "«swordfish»"
openssl rsa -passin pass:«swordfish»
API_KEY=sk-ant-«aB3dE6gH9jK2mN5pQ8sT1vW4»
PASSWORD=«aB3dE6gH9jK2mN5@tail»
TOKEN="«${"ab".repeat(500)}»" next
`),
  )("masks %s", (marked) => {
    expect(maskSecrets(clear(marked))).toBe(hidden(marked));
    expect(maskSecrets(hidden(marked))).toBe(hidden(marked));
  });

  test.each(
    linesOf(`
TOKEN=§TOKEN
password: "§{DB_PASSWORD}"
token: §{{ secrets.GITHUB_TOKEN }}
API_KEY=<your-key>
API_KEY=YOUR_API_KEY
API_KEY=sk-...
API_KEY= npm test
Set ´API_KEY=´ in the file.
const token = process.env.TOKEN;
const token = await getToken();
password = os.environ["DB_PASSWORD"]
connect(user=user, password=password)
{ apiKey: config.apiKey, token: accessToken }
password: string;
function verify(token: string): Payload {
const token = header && header.slice(7);
{"Authorization": f"Bearer {token}"}
Two-pass: strip them first
token: Optional[str]
login(secret: SecretStr, token: Token)
password = input("Password: ")
MAX_TOKENS = 4096
token_limit: 10
token: 5
persist-credentials: false
PASSWORD_FILE=/run/secrets/db
GOOGLE_APPLICATION_CREDENTIALS=./keys/account.json
Get an API key: https://x.test/keys
api_key: The key that the server hands out.
- ´DB_PASSWORD´: needed for the tests
First pass: read the diff.
Token::parse(text)
Authorization: Bearer §TOKEN
Authorization: Bearer
Authorization: who may do what
gh auth login --with-token < file
docker login --password-stdin registry.test
curl -u "ann:§PASSWORD" https://x.test
mysql -u root -p shop
docker run --name mongo -p 27017:27017 mongo
docker run -u 1000:1000 shop
sshpass -f file ssh -p 22 db
mysql shop && mkdir -pv out
postgres://ann:§{PASSWORD}@db/shop
`),
  )("leaves %s", (text) => expect(maskSecrets(text)).toBe(text));

  test("a value never reaches over a line's end", () => {
    expect(maskSecrets('password:\r\n  min: 8\r\ntoken: "abc\r\nnext')).toBe(
      'password:\r\n  min: 8\r\ntoken: "***\r\nnext',
    );
  });
});

describe("a finding", () => {
  async function findingsOn(text, subject, observe = () => ({})) {
    const source = new SourceText("/shop/CLAUDE.md", text);
    const rule = {
      ...{ id: "old-value", severity: "low", confidence: "certain" },
      *check() {
        for (const { 0: value, index } of text.matchAll(subject)) {
          const at = source.at({ start: index, end: index + value.length });
          yield { at, subject: value, message: `\`${value}\` is old`, help: `Replace ${value}.`, ...observe(at) };
        }
      },
    };
    const check = defineCheck({ id: "values", title: "Values", rules: [rule], gather: () => [source] });
    return (await runChecks([check], {}, { audit: "test", root: "/shop", path: "/shop" })).findings;
  }

  test("masks a secret of its line where it repeats it without the name", async () => {
    const [finding] = await findingsOn('Set `DB_PASSWORD = "swordfish"`.', /swordfish/g, (at) => ({
      message: "It is marlin now, not swordfish",
      evidence: [{ kind: "file", ref: "a.ts", note: 'had "swordfish"' }],
      fix: { title: "Change swordfish to marlin", safety: "unsafe", edits: [replace(at, "marlin")] },
    }));
    expect(finding).toMatchObject({ subject: "*********", message: "It is ****** now, not *********" });
    expect(finding.fix).toBeUndefined();
    expect(inspect(finding, { depth: null })).not.toMatch(/swordfish|marlin/);
  });

  test.each([
    ["mysql -pswordfish", /-p\w+/g, "-p*********"],
    ["PASSWORD=sword/fish.sh", /fish\.sh/g, "*******"],
  ])("masks a subject that is cut from %s", async (text, subject, masked) => {
    expect(await findingsOn(text, subject)).toMatchObject([{ subject: masked, help: `Replace ${masked}.` }]);
  });

  test("keeps its subject and its fix where the secret is elsewhere on the line", async () => {
    const fix = (at) => ({ title: "Follow the move", safety: "safe", edits: [replace(at, "db/postgres.sql")] });
    expect(
      await findingsOn("PGPASSWORD=postgres psql -f postgres.sql", /\w+\.sql/g, (at) => ({ fix: fix(at) })),
    ).toMatchObject([
      {
        subject: "postgres.sql",
        excerpt: "PGPASSWORD=******** psql -f postgres.sql",
        fix: { title: "Follow the move" },
      },
    ]);
  });

  test("has the fingerprint that baselines of the first release hold", async () => {
    const findings = await findingsOn("PASSWORD=pike\nPASSWORD=carp\nPASSWORD=pike\n", /PASSWORD=\w+/g);
    const released = (value, ordinal) => digest(`old-value\0CLAUDE.md\0PASSWORD=${value}\0${ordinal}`).slice(0, 16);
    expect(findings.map(({ subject }) => subject)).toEqual(Array(3).fill("PASSWORD=****"));
    expect(findings.map(({ fingerprint }) => fingerprint)).toEqual([
      released("pike", 0),
      released("carp", 0),
      released("pike", 1),
    ]);
  });
});
