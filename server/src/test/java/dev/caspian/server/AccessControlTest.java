package dev.caspian.server;

import static dev.caspian.server.Client.columns;
import static dev.caspian.server.Client.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.caspian.api.access.Permission;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(TestServer.Shape.class)
class AccessControlTest {
    private final TestServer server;
    private final Lab lab;
    private final Client user;
    private final String staff;

    AccessControlTest(TestServer.Shape shape) {
        server = shape.server();
        lab = new Lab(server);
        user = server.newUser("north", "south");
        staff = "owner,team,pay\n%s,north,10\nother,south,20\nother,west,30\n,,40\n".formatted(user.user);
    }

    @BeforeEach
    void share() {
        lab.share("staff", staff);
    }

    @AfterEach
    void close() {
        user.close();
        lab.close();
    }

    private List<String> pay(Client client, String table) {
        return rows(client.run("fetch", "{'table': " + lab.table(table) + "}").get("Fetch"), "pay");
    }

    private String refusal(String table) {
        return user.fail("fetch", "{'table': " + lab.table(table) + "}");
    }

    @Test
    void theNearestObjectAndTheClosestIdentityDecide() {
        assertThat(refusal("staff")).contains("The caslib '" + lab.name + "' does not exist");
        lab.control("", "@*", "Grant", "ReadInfo");
        assertThat(refusal("staff")).contains("Select permission on the table STAFF", "Access denied.");
        assertThat(rows(user.run("columnInfo", "{'table': " + lab.table("staff") + "}")
                        .get("ColumnInfo")))
                .hasSize(3);
        assertThat(user.run("tableInfo", lab.table("staff"))
                        .at("/TableInfo/rows/0/1")
                        .asLong())
                .isEqualTo(Long.MIN_VALUE);

        lab.control("", "@*", "Deny", "Select");
        lab.control("", "@north", "Grant", "Select");
        assertThat(pay(user, "staff")).as("a group beats everyone").hasSize(4);
        lab.control("", "@south", "Deny", "Select");
        assertThat(refusal("staff")).as("between groups a denial wins").contains("Access denied.");
        lab.control("", user.user, "Grant", "Select");
        assertThat(pay(user, "staff")).as("the user beats a group").hasSize(4);
        lab.control("staff.sashdat", "@*", "Deny", "Select");
        assertThat(refusal("staff")).as("the table beats the caslib").contains("Access denied.");
        lab.control("staff", "@*", "None", "Select");
        assertThat(pay(user, "staff")).hasSize(4);
    }

    @Test
    void rowFiltersKnowTheReaderAndJoinWithOr() {
        lab.control("staff", "@*", "Grant", "ReadInfo");
        lab.control("staff", "@*", "Grant", "Select", "team in (`SUB::SAS.IdentityGroups`)");
        assertThat(pay(user, "staff")).containsExactly("10", "20");
        try (Client loner = server.newUser()) {
            assertThat(pay(loner, "staff")).isEmpty();
        }
        lab.control("staff", "@north", "Grant", "Select", "owner = `SUB::SAS.Userid`");
        assertThat(pay(user, "staff")).containsExactly("10");
        lab.control("staff", "@south", "Grant", "Select", "pay = 30 or pay = 40");
        assertThat(pay(user, "staff")).containsExactly("10", "30", "40");
        assertThat(user.run("numRows", "{'table': " + lab.table("staff", "'where': 'pay = 20 or pay = 30'") + "}")
                        .get("numrows")
                        .asInt())
                .isEqualTo(1);
        assertThat(rows(user.run("tableInfo", lab.table("staff")).get("TableInfo"), "Rows"))
                .containsExactly("3");
        assertThat(user.fail("tableDetails", lab.table("staff"))).contains("Access denied.");

        lab.share("staff", "pay\n1\n");
        assertThat(refusal("staff"))
                .as("controls survive a replace, and fail closed")
                .contains("row filter")
                .doesNotContain("owner");
        lab.control("staff", "@south", "Grant", "Select");
        assertThat(pay(user, "staff")).as("a plain grant beats a filtered one").containsExactly("1");
    }

    @Test
    void changesKeepWhatTheCallerCannotSee() {
        lab.control("", user.user, "Grant", "ReadInfo Update Delete Insert AlterTable");
        lab.control("staff", user.user, "Grant", "Select", "team ne `west`");
        lab.control("staff:owner", "@*", "Deny", "ReadInfo Select");
        lab.control("staff:owner", "admin", "Grant", "ReadInfo Select");
        assertThat(columns(user.run("fetch", "{'table': " + lab.table("staff") + "}")
                        .get("Fetch")))
                .containsExactly("_Index_", "team", "pay");
        assertThat(user.run(
                                "update",
                                "{'table': " + lab.table("staff") + ", 'set': {'var': 'pay', 'value': 'pay + 1'}}")
                        .get("rowsUpdated")
                        .asInt())
                .isEqualTo(3);
        assertThat(user.run("deleteRows", "{'table': " + lab.table("staff", "'where': 'pay > 20'") + "}")
                        .get("rowsDeleted")
                        .asInt())
                .isEqualTo(2);
        user.upload("more", "pay,team\n5,east\n");
        user.run("append", "{'source': 'more', 'target': " + lab.table("staff") + "}");
        assertThat(rows(lab.admin
                        .run("fetch", "{'table': 'staff', 'index': false}")
                        .get("Fetch")))
                .containsExactly(user.user + "|north|11", "other|west|30", "|east|5");
        assertThat(user.fail("alterTable", lab.table("staff", "'rename': 'free'")))
                .contains("read all of");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Update | update | {'table': STAFF, 'set': {'var': 'pay', 'value': '1'}}
            Delete | deleteRows | {'table': {'caslib': 'LAB', 'name': 'staff', 'where': '1'}}
            Insert | append | {'source': STAFF, 'target': STAFF}
            AlterTable | alterTable | {'caslib': 'LAB', 'name': 'staff', 'label': 'x'}
            AlterTable | attribute | {'caslib': 'LAB', 'name': 'staff', 'attributes': {'key': 'k', 'value': 1}}
            DropTable | dropTable | STAFF
            DropTable | alterTable | {'caslib': 'LAB', 'name': 'staff', 'lifetime': 1}
            DropTable | alterTable | {'caslib': 'LAB', 'name': 'staff', 'rename': 'new'}
            Promote | alterTable | {'caslib': 'LAB', 'name': 'staff', 'rename': 'new'}
            DropTable | copyTable | {'table': STAFF, 'casOut': {'caslib': 'LAB', 'name': 'staff', 'promote': true, 'replace': true}}
            Promote | copyTable | {'table': STAFF, 'casOut': {'caslib': 'LAB', 'name': 'new', 'promote': true}}
            Promote | view | {'tables': STAFF, 'caslib': 'LAB', 'name': 'new', 'promote': true}
            Select | loadTable | {'caslib': 'LAB', 'path': 'old.csv'}
            CreateTable | save | {'table': STAFF, 'caslib': 'LAB', 'name': 'new.csv'}
            DeleteSource | save | {'table': STAFF, 'caslib': 'LAB', 'name': 'OLD.csv', 'replace': true}
            DeleteSource | deleteSource | {'caslib': 'LAB', 'source': 'old.csv', 'quiet': true}
            AlterCaslib | dropCaslib | {'caslib': 'LAB', 'quiet': true}
            ManageAccess | listAcsData | {'caslib': 'LAB'}
            ManageAccess | remAllAcsData | {'caslib': 'LAB', 'table': 'staff'}
            """)
    void eachPermissionGuardsItsActions(String permission, String action, String template) {
        String parameters = template.replace("STAFF", lab.table("staff")).replace("LAB", lab.name);
        lab.write("old.csv", "x\n1\n");
        lab.control(
                "",
                "@north",
                "Grant",
                Stream.of(Permission.values()).map(Permission::title).collect(Collectors.joining(" ")));
        lab.control("", user.user, "Deny", permission);
        assertThat(user.fail(action, parameters)).contains("the " + permission + " permission", "Access denied.");
        assertThat(pay(lab.admin, "staff")).containsExactly("10", "20", "30", "40");
        assertThat(lab.folder.resolve("old.csv")).hasContent("x\n1\n");
        assertThat(lab.admin.get("/api/audit?kind=REFUSAL&user=" + user.user))
                .contains(action + ": You do not have the " + permission);
        lab.control("", user.user, "None", permission);
        user.run(action, parameters);
    }

    @Test
    void aSourcesControlsCoverWhatIsLoadedFromIt() throws IOException {
        lab.write("wages.csv", staff);
        Files.createSymbolicLink(lab.folder.resolve("link.csv"), lab.folder.resolve("wages.csv"));
        lab.control("", user.user, "Grant", "ReadInfo Select LimitedPromote");
        lab.control("wages.csv", user.user, "Grant", "Select", "pay < 25");
        assertThat(pay(user, "link.csv")).containsExactly("10", "20");
        assertThat(user.fail(
                        "loadTable",
                        "{'caslib': '" + lab.name
                                + "', 'path': 'wages.csv', 'importOptions': {'vars': [{'name': 'pay'}]}}"))
                .contains("Leave importOptions out");
        user.run("loadTable", "{'caslib': '" + lab.name + "', 'path': 'wages.csv', 'casOut': 'mine'}");
        assertThat(user.run("numRows", "{'table': 'mine'}").get("numrows").asInt())
                .isEqualTo(2);
        assertThat(user.fail("promote", "{'name': 'mine', 'targetLib': '" + lab.name + "'}"))
                .contains("the Promote permission");

        user.run(
                "loadTable",
                "{'caslib': '" + lab.name + "', 'path': 'wages.csv', 'casOut': " + lab.table("wages", "'promote': true")
                        + "}");
        assertThat(pay(lab.admin, "wages")).as("the shared table is whole").hasSize(4);
        assertThat(pay(user, "wages")).containsExactly("10", "20");
        lab.admin.run("loadTable", "{'path': 'wages.csv', 'casOut': {'name': 'other', 'promote': true}}");
        assertThat(pay(user, "other")).containsExactly("10", "20");
        assertThat(rows(
                        user.run(
                                        "whatIsEffective",
                                        "{'objectSelector': {'caslib': '" + lab.name + "', 'table': 'other'}}")
                                .get("EffectiveAccess"),
                        "Select"))
                .containsExactly("4");
    }

    @Test
    void renamingExposesNothing() {
        lab.control("", user.user, "Grant", "ReadInfo Select");
        lab.control("staff", user.user, "Grant", "Select", "pay = 10");
        lab.control("staff:owner", user.user, "Deny", "Select");
        lab.admin.run(
                "alterTable", "{'name': 'staff', 'rename': 'people', 'columns': {'name': 'owner', 'rename': 'boss'}}");
        assertThat(rows(user.run("fetch", "{'table': " + lab.table("people") + "}")
                        .get("Fetch")))
                .containsExactly("1|north|10");
        lab.control("open", user.user, "Grant", "Select");
        assertThat(lab.admin.fail("alterTable", "{'name': 'people', 'rename': 'open'}"))
                .contains("other access controls");
    }

    @Test
    void renamingGivesNoGrantsToAnotherName() {
        lab.write("board.csv", "x\n1\n");
        lab.control("", user.user, "Grant", "ReadInfo Promote");
        lab.control("staff", user.user, "Grant", "Select AlterTable DropTable");
        assertThat(user.fail("alterTable", lab.table("staff", "'rename': 'board'")))
                .contains("ManageAccess");
        assertThat(refusal("board.csv")).contains("Select permission");
    }

    @Test
    void aViewUsesTheReadersRights() {
        lab.admin.run(
                "view",
                "{'name': 'rich', 'promote': true, 'tables': {'name': 'staff', 'where': 'pay > 15', 'vars': 'pay'}}");
        lab.control("rich", user.user, "Grant", "ReadInfo Select");
        assertThat(refusal("rich")).contains("may not read").doesNotContain("STAFF");
        lab.control("staff", user.user, "Grant", "ReadInfo");
        lab.control("staff", user.user, "Grant", "Select", "team ne ` `");
        assertThat(pay(user, "rich")).containsExactly("20", "30");
    }

    @Test
    void aRoleAdministersButDoesNotRead() {
        assertThat(user.fail("assumeRole", "{'adminRole': 'superuser'}")).contains("Access denied.");
        try (Client second = server.newUser("administrators")) {
            assertThat(second.fail("tableInfo", lab.table("staff"))).contains("does not exist");
            second.run("assumeRole", "{'adminRole': 'superuser'}");
            second.run("listAcsData", "{'caslib': '" + lab.name + "'}");
            second.run("tableInfo", lab.table("staff"));
            assertThat(second.fail("fetch", "{'table': " + lab.table("staff") + "}"))
                    .contains("Select permission");
            try (Client otherSession = second.newSession()) {
                otherSession.fail("tableInfo", lab.table("staff"));
            }
            second.run("dropRole", "{'adminRole': 'superuser'}");
            second.fail("tableInfo", lab.table("staff"));
        }
    }

    @Test
    void controlsAreListedAndExplained() {
        lab.control("", "@north", "Grant", "ReadInfo");
        lab.control("staff", "@south", "Grant", "Select", "pay > 1");
        lab.control("staff", user.user, "Deny", "Update");
        lab.control("staff:pay", "@north", "Deny", "ReadInfo");
        assertThat(rows(
                        lab.admin
                                .run("listAcsData", "{'caslib': '" + lab.name + "', 'table': 'staff'}")
                                .get("AccessControls"),
                        "Column",
                        "Identity",
                        "PermType",
                        "Permission",
                        "Filter"))
                .containsExactly(
                        "|south|Grant|Select|pay > 1", "|" + user.user + "|Deny|Update|", "PAY|north|Deny|ReadInfo|");
        String table = "{'objectSelector': {'objType': 'table', 'caslib': '" + lab.name + "', 'table': 'staff'}}";
        assertThat(rows(
                        lab.admin.run("whatIsEffective", table).get("EffectiveAccess"),
                        "Identity",
                        "ReadInfo",
                        "Select",
                        "Update"))
                .containsExactly("admin|5|5|5", "north|5|2|2", "south|2|4|2", user.user + "|5|4|1");
        assertThat(rows(user.run("whatIsEffective", table).get("EffectiveAccess"), "Identity"))
                .containsExactly(user.user);
        assertThat(rows(lab.admin
                        .run("whatIsEffective", table.replace("'table', ", "'column', 'column': 'pay', "))
                        .get("EffectiveAccess")))
                .contains(user.user + "|User|1|6");
        assertThat(lab.admin.get("/api/audit?kind=CHANGE&limit=4"))
                .contains("Granted Select on the table STAFF in caslib " + lab.name
                        + " for the group south where pay > 1");
        assertThat(user.send("GET", "/api/audit", "").statusCode()).isEqualTo(403);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Table | 'table': 'staff', 'permission': 'Select', 'filter': 'pay >' | could not be resolved
            Table | 'table': 'staff', 'permission': 'Select', 'filter': 'pai > 1' | Did you mean 'pay'
            Table | 'table': 'staff', 'permission': 'Select', 'filter': '1) or (1' | could not be resolved
            Table | 'table': 'staff', 'permission': 'Select', 'filter': 'owner = `SUB::SAS.Email`' | SUB::SAS.Userid
            Table | 'table': 'staff', 'permission': 'Update', 'filter': 'pay > 1' | grant of Select
            Table | 'permission': 'Select' | name the caslib and the table
            Caslib | 'table': 'staff', 'permission': 'Select' | and no table
            Column | 'table': 'staff', 'column': 'pai', 'permission': 'Select' | Did you mean 'pay'
            Column | 'table': 'staff', 'column': 'pay', 'permission': 'Update' | only the permissions
            """)
    void aControlThatCannotWorkIsRefused(String level, String members, String message) {
        String control = "{'caslib': '" + lab.name
                + "', 'identity': 'north', 'identityType': 'Group', 'permType': 'Grant', " + members + "}";
        assertThat(lab.admin.fail("updSomeAcs" + level, "{'acs': " + control + "}"))
                .contains(message);
        assertThat(rows(
                        lab.admin
                                .run("listAcsData", "{'caslib': '" + lab.name + "'}")
                                .get("AccessControls"),
                        "Identity"))
                .containsOnly("admin");
    }
}
