//! The menu, compared with the one that the prompt and the site show too.

use play::app::MenuItem;
use serde_json::Value;

use super::driver::Driver;
use super::games::on_board;

fn shared_menu() -> Value {
    serde_json::from_str(include_str!("../../../../../tests/data/menu.json")).unwrap()
}

/// The names in the list on the left.
fn item_names(screen: &str) -> Vec<String> {
    let rows = screen.lines().skip(4).take(17);
    let names = rows.map(|row| row.chars().take(28).skip(8).collect::<String>());
    names.map(|name| name.trim().to_owned()).filter(|name| !name.is_empty()).collect()
}

/// The value of the setting with this `label`, if that is the one that the arrows change.
fn focused_value(screen: &str, label: &str) -> Option<String> {
    let (_, rest) = screen.split_once(&format!("▶ {label:<12} <"))?;
    let (value, _) = rest.split_once('>')?;
    Some(value.trim().to_owned())
}

#[test]
fn a_new_player_sees_the_shared_items() {
    let screen = Driver::new(None).screen();
    assert_eq!(Value::from(item_names(&screen)), shared_menu()["items"]);
}

#[test]
fn each_shared_setting_starts_at_its_default_and_offers_its_choices() {
    for setting in shared_menu()["settings"].as_array().unwrap() {
        let label = setting["label"].as_str().unwrap();
        let mut driver = Driver::new(None);
        // These keys visit every setting of the first four items.
        let mut keys = "\t\t\t\t\t\t_".repeat(4).chars().collect::<Vec<_>>().into_iter();
        while focused_value(&driver.screen(), label).is_none() {
            driver.press(&keys.next().expect(label).to_string());
        }

        let choices = setting["choices"].as_array().unwrap();
        let default = choices.iter().position(|choice| *choice == setting["value"]).unwrap();
        for expected in choices.iter().cycle().skip(default).take(choices.len() + 1) {
            assert_eq!(focused_value(&driver.screen(), label).unwrap(), *expected, "{label}");
            driver.press(">");
        }
    }
}

#[test]
fn each_item_opens_a_screen_by_its_key() {
    for item in MenuItem::ALL {
        let mut driver = Driver::new(on_board("7x6", "44"));
        driver.press("~");
        driver.assert_shows("p e g d r o p");
        driver.press(&item.key().to_string());
        assert!(!driver.screen().contains("p e g d r o p"), "{item:?}");
    }
}
