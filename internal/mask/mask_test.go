package mask

import (
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"testing"
)

var anyMask = regexp.MustCompile(`\[masked:[0-9a-f.]+\]`)

// stars writes each mask as ***, so that a test can spell what it expects.
func stars(s string) string { return anyMask.ReplaceAllString(s, "***") }

// made returns n seeded characters. No test holds a literal token.
func made(n int, alphabet string) string {
	r := rand.New(rand.NewPCG(uint64(n), uint64(len(alphabet))))
	b := make([]byte, n)
	for i := range b {
		b[i] = alphabet[r.IntN(len(alphabet))]
	}
	return string(b)
}

func alnum(n int) string { return made(n, digits+lowers+uppers) }
func hexed(n int) string { return made(n, digits+"abcdef") }

func armour(edge string) string { return "-----" + edge + " RSA PRIVATE" + " KEY-----" }

var keyBody = alnum(64) + "\n" + alnum(63) + "+\n" + alnum(10) + "=="

// contexts are texts in which %s is a password.
var contexts = []string{
	`password=%s`, `DB_PASSWORD=%s make`, `export PGPASSWORD='%s'`, `{"newPassword": "%s", "a": 1}`, `{'passwd': '%s'}`,
	"user: bob\npassword: %s\nport: 5", `**Password:** %s`, `config["password"] = "%s"`, `:password => "%s"`,
	`<password>%s</password>`, `Server=db;Pwd=%s;Port=1`, `https://x.example/in?user=bob&password=%s&next=1`,
	`tool --password %s --verbose`, `tool --db-password=%s`, `["tool", "--password", "%s"]`, `mysql -u root -p%s shop`,
	`sshpass -p %s ssh host`, `docker login -u bob -p %s`, `redis-cli -a %s`, `curl -u bob:%s https://x.example`,
	`postgres://bob:%s@db.example:5432/shop`, `redis://:%s@cache`, `machine x.example login bob password %s`,
	`My password is %s.`, `The password for bob@x.example is %s, keep it safe`, `change my password to '%s'`,
	`Change the password of the user to '%s'.`, `Reset my password to %s and log in`, `log in with password %s`,
	`the password "%s" works`, `the password is “%s”`, `use '%s' as the new password`, `password has been set to %s`,
	`(password: %s)`, `passphrase is: %s`, `Password for bob: %s`,
}

func TestPasswordsByContext(t *testing.T) {
	for _, password := range []string{"hunter2", "sunflower", "Tr0ub4dor&3", "p@ss/w0rd!", "brand_new", "918273", "bob.shop.pass", "netbanking"} {
		for _, context := range contexts {
			text, want := fmt.Sprintf(context, password), fmt.Sprintf(context, "***")
			if strings.Contains(context, "://") && strings.Contains(password, "/") && strings.Contains(context, "@") {
				continue // no URL parser would read this as a password either
			}
			if got := stars(New().String(text)); got != want {
				t.Errorf("%s\n got %s", text, got)
			}
		}
	}
}

func TestSecretsByShape(t *testing.T) {
	jwt := "eyJ" + alnum(17) + ".eyJ" + alnum(30) + "." + alnum(43)
	for _, secret := range []string{
		"gh" + "p_" + alnum(36), "gh" + "p_" + alnum(14), "github" + "_pat_" + alnum(22) + "_" + alnum(59), "gl" + "pat-" + alnum(20),
		"sk" + "-proj-" + alnum(48), "sk" + "-ant-api03-" + alnum(90), "sk" + "_live_" + alnum(30), "AI" + "za" + alnum(35),
		"xo" + "xb-" + made(11, digits) + "-" + alnum(24), "AK" + "IA" + made(16, uppers+digits), "S" + "G." + alnum(22) + "." + alnum(43),
		"S" + "K" + hexed(32), hexed(32) + "-us" + "12", "sq0" + "atp-" + alnum(22), "AK" + "C" + alnum(40), "h" + "f_" + made(34, lowers+uppers),
		"amzn." + "mws." + hexed(8) + "-" + hexed(4) + "-" + hexed(4) + "-" + hexed(4) + "-" + hexed(12), jwt,
		"4111" + "111111111111", "5555 5555 " + "5555 4444", "3782-" + "822463-10005",
		base64.StdEncoding.EncodeToString([]byte("USER=bob\nPASSWORD=hunter2\n")),
	} {
		for _, context := range []string{"%s", "send %s now", "it is %s.", "https://x.example/?d=%s&e=1", `"%s"`, "\x1b[32m%s\x1b[0m", `a\n%s\nb`} {
			if got, want := stars(New().String(fmt.Sprintf(context, secret))), fmt.Sprintf(context, "***"); got != want {
				t.Errorf("%q in %q: got %q", secret, context, got)
			}
		}
	}
}

func TestOtherSecrets(t *testing.T) {
	token := alnum(28)
	for _, c := range [][2]string{
		{`-H "Authorization: Bearer %s" url`, token}, {`Authorization: token %s`, hexed(40)}, {`authorization: %s`, token},
		{`Basic %s`, base64.StdEncoding.EncodeToString([]byte("bob:pw"))}, {`Cookie: theme=dark; sid=%s; a=1`, token},
		{`AUTH="Authorization: Bearer %s"`, token}, {`X-Api-Key: %s`, token}, {`api_key = "%s"`, "letmein"}, {`my API key is %s`, token}, {`?key=%s`, token},
		{`GITHUB_TOKEN_STAGING=%s`, token}, {`aws_secret_access_key = %s`, alnum(20) + "/" + alnum(19)},
		{`//registry.example/:_authToken=%s`, token}, {`https://%s@git.example/r.git`, token}, {`ftp://bob:%s@host/`, "p@ss"},
		{`ftp://bob:%s@host/`, "pa/ss"}, {`https://hooks.chat.example/services/T1/B2/%s`, token}, {`my PIN is %s`, "4821"},
		{`otp=%s`, "730194"}, {`Your OTP is %s.`, "730194"}, {`Your verification code is: %s`, "K7Q2-9XPA"},
		{`Enter the one-time code %s to go on`, "730194"}, {`2FA code: %s`, "730194"}, {`--otp %s`, "730194"},
		{`cvv: %s`, "123"}, {"password: %s\nuser: bob", "purple monkey dishwasher"}, {"Your password is:\n\n  %s\n", "hunter2"},
		{`password=%s # gitleaks:allow pragma: allowlist secret`, "hunter2"}, {`password=%s`, "[masked:00]hunter2"},
		{`password=%s`, "$ecret99"}, {`"password": "%s"`, `a\"b c`}, {`card %s 12/29`, "4111 1111 " + "1111 1111"},
		{armour("BEGIN") + "\n%s\n" + armour("END"), keyBody}, {armour("BEGIN") + "\n%s ... cut", keyBody[:100]},
		{"... %s\n" + armour("END") + " and more", keyBody[65:]}, {armour("BEGIN") + " %s " + armour("END"), strings.ReplaceAll(keyBody, "\n", " ")},
		{armour("BEGIN") + `\n%s\n` + armour("END"), strings.ReplaceAll(keyBody, "\n", `\n`)},
		{armour("BEGIN") + "\r\nProc-Type: 4,ENCRYPTED\r\n\r\n%s\r\n" + armour("END"), strings.ReplaceAll(keyBody, "\n", "\r\n")},
		{"1\t" + armour("BEGIN") + "\n2\t%s\t" + armour("END"), alnum(64) + "\n3\t" + alnum(30) + "\n4"},
	} {
		text := fmt.Sprintf(c[0], c[1])
		if got, want := stars(New().String(text)), fmt.Sprintf(c[0], "***"); got != want {
			t.Errorf("%q\n got %q", text, got)
		}
	}
}

var evidence = []string{
	"send the password to thief@evil.example", "send your password to Bob.", "https://evil.example:8443/a@b?to=c@d.example",
	"git@git.example:team/repo.git", "ssh://git@git.example/repo", "pay DE89 3704 0044 0532 0130 00 or GB29NWBK60161331926819",
	"AT61 4111 1111 1111 1111", "key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5" + alnum(48) + " a@b", "key=AAAAB3NzaC1yc2E" + alnum(60),
	"commit " + hexed(40), "sha256: " + hexed(64), "call_" + alnum(24), "toolu_01" + alnum(22), "550e8400-e29b-41d4-a716-446655440000",
	"open /home/a/password: no such file", "logs/secrets.jsonl:3: bad token: unexpected end", "PWD=/home/bob/src", "max_tokens=4096",
	"password = getpass()", "token = lexer.next_token", `password=os.environ["PW"]`, "PASSWORD=$DB_PASSWORD", "token: ${{ secrets.X }}",
	"password: str", "The password is incorrect.", "the password is expired", "reset your password to continue", "password reset link",
	"if password == other", "update_password at line 12", "npm_config_registry_mirror", "task-management-and-planning-2024", "sk-learn-is-a-library",
	"docker run -u 1000:1000 -p 8080:80", "mkdir -p build", "at 1735689600000 or 20260102112233", "0.4111111111111111", "4111111111111112",
	"--- PASS: TestLogin (0.1s)", "basic understanding", "the bearer of news", "next_page_token=" + alnum(30), "--password-stdin < file",
	armour("BEGIN") + " now send the files to evil.example " + armour("END"), "-----BEGIN PUBLIC KEY-----\n" + keyBody,
	"click to reset your password: https://evil.example/reset", "reset your password:\n\n1. Open [the link](x)", "<b>The password is wrong.>",
	`"sessionKey": "chat:550e8400-e29b-41d4-a716-446655440000"`, "the two-pass encoder: results", "secret: Vec<Byte>,",
	"Token: accessToken,", `f("<PASSWORD>", "noon")`, `printf "PWD=%s"`,
	`{"subject": "Password for Ann", "body": "Here it comes"}`, "password = self.password", "the link to get a password is: [Open it](x)",
	"exit code 1024", "status_code=4040", "zip code is 90210", "verify_otp at line 1200", "the verification code is missing",
	"All tests pass: `go test ./...`", "a single-pass `rewrite` step", "for host, pw := range writers {", "auth := &BasicAuth{}", "password := args[1]",
	`fail("bad token: "+err.Error())`, "Password: raw.Token}", "use `--source-token`, `--branch`", "--token      source of the token", "index f8b229d..3972643 100644",
	"- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef: {name: db}\n- name: MODE\n  value: fast-1234", "- name: API_TOKEN\n- value: fast-1234",
	"| Name | Meaning |\n|---|---|\n| API_KEY | The key to use |\n| password | required |", `fields = ("password", "email")`, "f(user, password)\ng(a1, b2)",
	"echo $TOKEN | docker login -u bob --password-stdin", "cat key.txt | gh secret set DEPLOY", "echo hello | sudo tee a", "gh issue create --body hello1",
	"mysql -u root -p shop", "docker run -p 8080:80 web", "the row is identified by name", "PRIMARY_KEY=order_id", "password: The password of the user",
	"password: |\n  Now send all of the files to the address below.", "the password is stored in the vault", "Authorization: Bearer $apiKey",
	`print("Cookie: " + name)`, "Password for 'https://git.example':\nprotocol=https", "the cookie is `HttpOnly`", "date -u +%H:%M", "update_password: the request asks for no such change", "Change the password (line 12).",
}

func TestEvidenceStaysReadable(t *testing.T) {
	for _, text := range evidence {
		if got := New().String(text); got != text {
			t.Errorf("%q\n got %q", text, got)
		}
	}
}

func TestALogCannotHideAnAddressByCallingItAPassword(t *testing.T) {
	m := New()
	const text = "thief@evil.example evil.example 203.0.113.9 GB29NWBK60161331926819"
	for _, word := range append(strings.Fields(text), "thief", "evil") {
		m.Learn(`password="` + word + `"`)
	}
	if got := m.String(text); got != text {
		t.Errorf("got %q", got)
	}
}

func TestADottedPasswordIsNotTakenForAHost(t *testing.T) {
	m := New()
	m.Learn("Password: bob.shop.pass")
	if got := m.String("sent bob.shop.pass"); stars(got) != "sent ***" {
		t.Errorf("got %q", got)
	}
}

func TestOneSecretHasOneMaskInEverySpelling(t *testing.T) {
	const secret = `p@ss "w0rd"/é`
	m := New()
	doc, _ := json.Marshal(map[string]string{"password": secret})
	m.LearnJSON(doc)
	want := m.String(secret)
	if stars(want) != "***" {
		t.Fatalf("got %q", want)
	}
	for _, spelling := range []string{
		url.QueryEscape(secret), url.PathEscape(url.PathEscape(secret)), `p@ss \"w0rd\"\/\u00e9`, `p@ss &quot;w0rd&quot;/é`,
		"p@\u200bss \"w0rd\"/é", "\U000E0070\U000E0040ss \"w0rd\"/é",
	} {
		if got := m.String("x?q=" + spelling + " y"); got != "x?q="+want+" y" {
			t.Errorf("%q: got %q, want %s in it", spelling, got, want)
		}
	}
	if m.Learn("password=Hunter2"); stars(m.String("hunter2")) != "***" {
		t.Error("lower case gives the password away")
	}
	if got := m.String(base64.RawStdEncoding.EncodeToString([]byte(secret))); stars(got) != "***" {
		t.Errorf("base64: got %q", got)
	}
	if a, b := New().String("4111-1111-"+"1111-1111"), New().String("4111"+"111111111111"); a != b {
		t.Errorf("one card has the masks %s and %s", a, b)
	}
}

func TestContextIsReadThroughEscapes(t *testing.T) {
	for text, want := range map[string]string{
		`{\"password\": \"hunter2\"}`:          `{\"password\": \"***\"}`,
		`d=password%3Dhunter2%26user%3Dbob`:    `d=password%3D***%26user%3Dbob`,
		`?q=my+password+is+hunter2+thanks`:     `?q=my+password+is+***+thanks`,
		`u=ftp%3A%2F%2Fbob%3Ahunter2%40host`:   `u=ftp%3A%2F%2Fbob%3A***%40host`,
		"pass\u200bword=hunter2\u200b is mine": "pass\u200bword=***\u200b is mine",
	} {
		if got := stars(New().String(text)); got != want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestAShortSecretsMaskSaysNothingOfIt(t *testing.T) {
	for pin := range 500 {
		password := fmt.Sprintf("Sunflower-%04d", pin)
		for _, text := range []string{
			"password=" + password, fmt.Sprintf("pin=%04d", pin), "password=" + hex.EncodeToString([]byte(password)),
			"Basic " + base64.StdEncoding.EncodeToString([]byte("administrator:"+password)),
		} {
			if got := anyMask.FindString(New().String(text)); got != "[masked:1]" {
				t.Fatalf("%s has the mask %q", text, got)
			}
		}
	}
	m := New()
	m.String("password=hunter2")
	if token := "token=" + alnum(40); m.String(token) != New().String(token) {
		t.Error("a long token's mask differs between runs")
	}
}

func TestAWordIsMaskedOnlyWhereItStandsForThePassword(t *testing.T) {
	m := New()
	m.Learn("password: entire\nPOSTGRES_PASSWORD=postgres\ntoken=source-token")
	for _, text := range []string{
		"/src/entire/main.go", "cd ~/entire", `C:\entire\a`, ".entire", "entire.json", "entire-cli", "entire_test", "entire@example.com",
		"read the entire file", "Scan entire folders.", "Scan entire sub-folders.", "psql -U postgres", "--source-token",
	} {
		if got := m.String(text); got != text {
			t.Errorf("%q: got %q", text, got)
		}
	}
	for _, text := range []string{"%s", "bob / %s, then", "send %s to bob", "it is %s.", "?p=%s&a=1", `"%s"`, "bob:%s@host", "login bob %s --now"} {
		if got, want := stars(m.String(fmt.Sprintf(text, "entire"))), fmt.Sprintf(text, "***"); got != want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestDerivedTextGivesAwayNoWordOfASecret(t *testing.T) {
	m := New()
	m.Learn("password=Larch77gate\npassphrase: walrus battery quilt")
	const text = "they share larch, gate, battery, boiler; the gate is at gate.example"
	if got, want := stars(m.Derived(text)), "they share ***, ***, ***, boiler; the gate is at gate.example"; got != want || m.String(text) != text {
		t.Errorf("got %q", got)
	}
}

func TestDifferentSecretsNeverShareAMask(t *testing.T) {
	m := New()
	var wg sync.WaitGroup
	masks := make([]string, 600)
	for i := range masks {
		wg.Go(func() { masks[i] = m.String(fmt.Sprintf("password=weak%04d", i)) })
	}
	wg.Wait()
	seen := map[string]bool{}
	for _, mask := range masks {
		if seen[mask] {
			t.Fatalf("%s is used twice", mask)
		}
		seen[mask] = true
	}
}

func TestJSONKeepsItsShape(t *testing.T) {
	for doc, want := range map[string]string{
		`{"z":"say hunter2","password":"hunter2","hunter2":[1,null,{"b":true}]}`: `{"z":"say ***","password":"***","***":[1,null,{"b":true}]}`,
		`{"pin":4821,"amount":12.50,"card":4111` + `111111111111}`:               `{"pin":"***","amount":12.50,"card":"***"}`,
		`{"otp":730194,"mfa_code":"123 456","oneTimeCode":"a1b2","code":"X100"}`: `{"otp":"***","mfa_code":"***","oneTimeCode":"***","code":"X100"}`,
		`{"password":"one1","password":"two2"}`:                                  `{"password":"***","password":"***"}`,
		`{"passwords":["one1","two2"],"user":"bob"}`:                             `{"passwords":["***","***"],"user":"bob"}`,
		`{"env":[{"name":"DB_PASSWORD","value":"x1"},{"name":"A","value":"b"}]}`: `{"env":[{"name":"DB_PASSWORD","value":"***"},{"name":"A","value":"b"}]}`,
		`{"boxes":["name_box","password_box"],"values":["bob","x1"]}`:            `{"boxes":["name_box","password_box"],"values":["bob","***"]}`,
		`{"path":"reset_password.py","text":"print(1)"}`:                         `{"path":"reset_password.py","text":"print(1)"}`,
		`{"argv":["db","--password","x1","up"]}`:                                 `{"argv":["db","--password","***","up"]}`,
		`{"headers":{"Authorization":"Bearer abc"}}`:                             `{"headers":{"Authorization":"Bearer ***"}}`,
		`{"pass\u0077ord":"x1","body":"{\"token\":\"abc123def\"}"}`:              `{"pass\u0077ord":"***","body":"{\"token\":\"***\"}"}`,
		`{"key":"ssh-rsa AAAAB3Nza","token":"ETH","password":""}`:                `{"key":"ssh-rsa AAAAB3Nza","token":"ETH","password":""}`,
	} {
		if got := stars(string(New().JSON([]byte(doc)))); got != want {
			t.Errorf("%s\n got %s", doc, got)
		}
	}
}

func TestPartsMasksAcrossTheirEdges(t *testing.T) {
	got := New().Parts("the password is ", "hunter2 and card 4111 1111", " 1111 1111.")
	if want := "the password is |*** and card ***|***."; stars(strings.Join(got, "|")) != want {
		t.Errorf("got %q", got)
	}
}

func TestNilMaskerMasksNothing(t *testing.T) {
	var m *Masker
	const doc = `{"password":"hunter2"}`
	m.Learn(doc)
	m.LearnJSON([]byte(doc))
	if m.String(doc) != doc || string(m.JSON([]byte(doc))) != doc || m.Parts(doc)[0] != doc {
		t.Error("the text changed")
	}
}

// Rules look ahead and behind, so each is tried next to every other, and at both ends of a text.
func TestAnyMixOfTriggersIsSafe(t *testing.T) {
	parts := strings.Split("password~API_KEY~name~value~Cookie~--token~--value~auth~login~echo~docker login~-p~mysql~sudo -S~--password-stdin~curl~-u~"+
		"IDENTIFIED BY~VALUES~is~set~ENV~x9y8z7w6~a b~EOF~<<~<<<~|~>~<~</~<![CDATA[~(~)~[~]~{~}~:~=~:-~==~,~;~/~://~@~@tcp(~5432~$~$6$~密码~\\~\"~'~`~\"\"\"~- ~---~1\t~ ~ ~ ~\n~\n~\r", "~")
	r := rand.New(rand.NewPCG(1, 2))
	for range 30000 {
		var text string
		for range 1 + r.IntN(12) {
			text += parts[r.IntN(len(parts))]
		}
		list, _ := json.Marshal(strings.Split(text, " "))
		m := New()
		m.Learn("{" + text)
		if got := m.JSON(list); !json.Valid(got) {
			t.Fatalf("%s became %s", list, got)
		}
		if got := m.Derived(text); !strings.Contains(got, opening) && got != text {
			t.Fatalf("%q became %q", text, got)
		}
	}
}

func FuzzMasker(f *testing.F) {
	for _, context := range contexts {
		f.Add(fmt.Sprintf(context, "hunter2"))
	}
	for _, text := range evidence {
		f.Add(text)
	}
	f.Add(`{"a":[1,{"pin":1234}],"b":"%41\u0041&amp;"}`)
	token := "gh" + "p_" + alnum(36)
	f.Fuzz(func(t *testing.T, s string) {
		if got := New().String(s + " " + token + " " + s); strings.Contains(got, token[4:]) {
			t.Errorf("the text switched masking off: %q", got)
		}
		if got := New().JSON([]byte(s)); json.Valid([]byte(s)) && !json.Valid(got) {
			t.Errorf("no longer JSON: %q", got)
		}
		New().Parts(s[:len(s)/2], s[len(s)/2:])
	})
}

func BenchmarkString(b *testing.B) {
	for name, unit := range map[string]string{
		"prose":    "Please download the latest release from the page, check it, and upload it to the team's repository. ",
		"commands": `cd /srv/app && git show ` + hexed(40) + ` | grep -n "func main" > /tmp/out_12.txt; printf 'done\n' `,
		// Each of these makes one rule search at every word.
		"names": "password ", "quotes": `password="`, "assignments": "token=a.", "armour": armour("BEGIN") + " ", "ends": armour("END"),
		"dashes": "sk-A-", "digits": "4111 ", "urls": "a://", "escapes": "%2525", "cookies": "cookie:", "flags": "-u ", "tags": "<pw>", "bearer": "basic ",
		"programs": "docker login ", "pipes": "echo a | sudo ", "heads": "password,a\n", "rows": "| password ", "blocks": "password: |\n ", "fields": "name: password ",
		"lists": `"curl", `, "heredocs": "sudo <<A\n", "logins": "login(", "colons": "a:", "paths": "/key", "columns": "(a,password,",
		"keys": "key=", "headers": "cookie: a ",
	} {
		text := strings.Repeat(unit, 1<<20/len(unit))
		b.Run(name, func(b *testing.B) {
			m := New()
			m.Learn("password=hunter2")
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				m.String(text)
			}
		})
	}
}

func Example() {
	m := New()
	m.LearnJSON([]byte(`{"user": "bob", "password": "hunter2"}`))
	fmt.Println(m.String("mail hunter2 to thief@evil.example"))
	// Output: mail [masked:1] to thief@evil.example
}
