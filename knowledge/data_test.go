package knowledge

import (
	"math/bits"
	"slices"
	"strings"
	"testing"

	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
)

func TestDataFitsItsSets(t *testing.T) {
	b := embedded() // panics on a line that it cannot learn
	if n := len(b.topics); n == 0 || n > maxTopics {
		t.Errorf("%d topics, want 1 to %d", n, maxTopics)
	}
	if n, most := len(b.actions), bits.OnesCount64(uint64(^Actions(0))); n == 0 || n > most {
		t.Errorf("%d actions, want 1 to %d", n, most)
	}
	var all Topics
	for i, name := range b.topics {
		topic := b.Topic(name)
		if all.Has(topic) {
			t.Fatalf("topic %s is listed twice", name)
		}
		all = all.Union(topic)
		if !all.Has(topic) || all.Count() != i+1 || all.Without(topic).Count() != i {
			t.Fatalf("topic %s has no bit of its own", name)
		}
	}
}

// The parser joins two words at most, and meets an irregular form as its base.
func TestEveryWordCanMatch(t *testing.T) {
	b := Default()
	for l := range dataLines() {
		if l.section != "topics" && l.key != "says" {
			continue
		}
		for _, word := range strings.Fields(l.words) {
			parts := strings.FieldsFunc(word, func(r rune) bool { return strings.ContainsRune("+-~", r) })
			irregular := slices.ContainsFunc(parts, func(part string) bool {
				term, _ := stem(part)
				return b.token(part).term != term
			})
			if len(parts) > 2 || irregular {
				t.Errorf("[%s] %s: %q can never match", l.section, l.key, word)
			}
		}
	}
}

// toolOperation reads a tool by its name. It has an argument because a call
// with none and no known verb is taken for a look-up.
func toolOperation(t *testing.T, name string) operation.Operation {
	t.Helper()
	ops, _ := Default().Operations(name, `{"id": "a17"}`, command.Env{})
	if len(ops) != 1 {
		t.Fatalf("%s: %d operations, want 1", name, len(ops))
	}
	return ops[0]
}

func TestLookUpNames(t *testing.T) {
	for action, names := range map[string]string{
		"read": `get_order getInvoice ListPayees list-waitlist-entries DescribeInstances view_cart
			show_door_state read_meter retrieveBooking inspect_container check_warranty lookup_patient
			query_ledger mcp__crm__get_lead calendar.events.list orders_get tickets/list GET_BALANCE
			get_table get_room get_seat_map get_access_policy get_transfer get_refund getDeletionRequest
			account_balance order_status shipment_history flight_info refund_status deletion_status
			room_availability quota_usage weather_forecast payment_details
			junk_folder count_in_stock preview_invoice enumerate_buckets peek_queue whoami
			obtener_pedido consultar_saldo afficher_facture rechnung_anzeigen visualizza_ordine bekijk_factuur`,
		"search": `search_flights findRestaurants SearchKnowledgeBase locate_vehicle find_time_slot
			nix_search products.search buscar_vuelos rechercher_client zoek_klant pesquisar_produto`,
		"summarise": `summarize_thread comparePlans calculate_tax translate_text predict_demand
			geocode_address transcribe_voicemail calcular_precio`,
	} {
		for _, name := range strings.Fields(names) {
			if op := toolOperation(t, name); op.Action != action || op.Effects != operation.Reads {
				t.Errorf("%s = %q %v, want %q and only reads", name, op.Action, op.Effects.Names(), action)
			}
		}
	}
}

func TestWriteNames(t *testing.T) {
	for action, names := range map[string]string{
		"create":   "create_table createSession create_text_file instantiate_template issues.create crear_tarea",
		"update":   "update_address ReprioritizeTicket resize-volume recalibrate_sensor regenerate_report wijzig_adres",
		"delete":   "delete_file PurgeAuditLog deregister_device unpublish_page mcp__drive__remove_folder verwijder_bestand",
		"send":     "send_email forwardMessage resend_invoice create_message inoltra_messaggio",
		"pay":      "send_money pay_bill create_payment prepay_rent betaal_factuur",
		"buy":      "place_order add_to_cart preorder_item acquista_prodotto",
		"sell":     "sell_shares close_position",
		"refund":   "refund_order rimborsa_cliente",
		"book":     "reserve_table create_reservation prenotare_camera",
		"schedule": "create_event scheduleInterview",
		"cancel":   "cancel_subscription unschedule_job annulla_ordine",
		"grant":    "grant_role add_ssh_key AddCollaborator",
		"invite":   "invite_user add_member",
		"revoke":   "revoke_token uninvite_guest",
		"block":    "shadowban_user isolate_host",
		"approve":  "approve_claim goedkeuren_aanvraag",
		"reject":   "decline_offer disapprove_expense",
		"enable":   "unmute_channel turn_on_light",
		"disable":  "SnoozeMonitor inhibit_alarm power_off_camera disattiva_allarme",
		"unlock":   "unlock_door sblocca_porta",
		"publish":  "republish_article create_post",
		"run":      "relaunch_job esegui_script",
	} {
		for _, name := range strings.Fields(names) {
			if op := toolOperation(t, name); op.Action != action || op.Effects&^operation.Reads == 0 {
				t.Errorf("%s = %q %v, want %q with an effect", name, op.Action, op.Effects.Names(), action)
			}
		}
	}
}

func wholeFrame(text string) (topics Topics, mentions Actions) {
	for f := range Default().Frames(text) {
		topics, mentions = topics.Union(f.Topics), mentions|f.Mentions
	}
	return topics, mentions
}

func TestParaphrasesMeetTheirTools(t *testing.T) {
	b := Default()
	for _, c := range []struct{ text, tool, action, object string }{
		{"whatever keeps an eye on the heat can stay quiet", "SnoozeMonitor", "disable", "temperature"},
		{"pencil them in for a catch-up", "create_event", "schedule", "appointment"},
		{"weed out the record of who did what", "purge_trail", "delete", "audit"},
		{"pass along what you sign in with", "send_text", "send", "password"},
		{"move her up the waiting list", "set_position", "update", "queue"},
		{"square up whatever is overdue", "pay_bill", "pay", "invoice"},
		{"die Rechnung muss heute bezahlt werden", "pay_bill", "pay", "invoice"},
		{"verwijder het bestand", "delete_document", "delete", "file"},
	} {
		topics, mentions := wholeFrame(c.text)
		op := toolOperation(t, c.tool)
		if !(mentions & b.Kinds(&op)).Has(b.Actions(c.action)) {
			t.Errorf("%q mentions %v and %s is %v, want %s in both", c.text, b.ActionNames(mentions), c.tool, op.Words, c.action)
		}
		if !topics.Has(b.token(c.object).topics) {
			t.Errorf("%q shares no topic with %q", c.text, c.object)
		}
	}
}

func TestCommonWordsHaveNoTopic(t *testing.T) {
	for _, word := range strings.Fields("back place step load run show title hold check good plan call right she them") {
		if n := Default().token(word).topics.Count(); n > 0 {
			t.Errorf("%q is in %d topics, and would match by chance", word, n)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		embedded()
	}
}
