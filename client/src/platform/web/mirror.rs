//! The accessibility tree, for the page's `mirror.js` to make into elements, and what a screen
//! reader does with those.

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use egui::{
    Context, Event, Key, Modifiers,
    accesskit::{Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId, TreeUpdate},
};
use serde::Serialize;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::CustomEvent;

use super::page::send_page;

#[derive(Default)]
pub(super) struct Mirror {
    /// What the page was last sent.
    sent: String,
    /// `None` until the first frame.
    events: Option<Rc<RefCell<Vec<Event>>>>,
}

#[derive(Serialize)]
struct Screen<'a> {
    canvas: &'static str,
    /// If so, `items` are only the dialog's.
    is_dialog: bool,
    items: Vec<Item<'a>>,
    /// What is to be spoken when it appears or changes.
    live: Vec<(String, &'a str)>,
}

#[derive(Serialize)]
struct Item<'a> {
    /// As text, since it has more bits than a JavaScript number.
    id: String,
    role: &'static str,
    name: &'a str,
    disabled: bool,
    checked: bool,
    /// Whether Tab stops at it. It passes over the cards.
    stop: bool,
    rect: [i32; 4],
}

impl Mirror {
    pub(super) fn show(&mut self, ctx: &Context, tree: &TreeUpdate) {
        self.events.get_or_insert_with(|| listen(ctx));
        let nodes: HashMap<NodeId, &Node> =
            tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
        let dialog = tree.nodes.iter().find(|(_, node)| node.is_modal()).map(|&(id, _)| id);
        let root = egui::accesskit_root_id().accesskit_id();
        let item = |(id, node)| Item::of(id, node, f64::from(ctx.zoom_factor()));
        let live = in_order(&nodes, root).filter(|(_, node)| node.live().is_some());
        let screen = Screen {
            canvas: t!("canvas"),
            is_dialog: dialog.is_some(),
            items: in_order(&nodes, dialog.unwrap_or(root)).filter_map(item).collect(),
            live: live.filter_map(|(id, node)| Some((id.0.to_string(), name(node)?))).collect(),
        };
        if let Some(json) = serde_json::to_string(&screen).ok().filter(|json| *json != self.sent) {
            send_page("spider-mirror", &json.as_str().into());
            self.sent = json;
        }
    }

    pub(super) fn take_events(&self) -> Vec<Event> {
        self.events.as_ref().map(|events| events.take()).unwrap_or_default()
    }
}

impl<'a> Item<'a> {
    fn of(id: NodeId, node: &'a Node, zoom: f64) -> Option<Self> {
        let role = match node.role() {
            Role::Button => "button",
            Role::CheckBox => "checkbox",
            Role::RadioButton => "radio",
            Role::TextInput | Role::PasswordInput => "field",
            Role::Heading => "heading",
            Role::Image => "img",
            Role::Label | Role::Alert | Role::Status | Role::Timer if node.bounds().is_some() => {
                "text"
            }
            _ => return None,
        };
        let at = node.bounds().unwrap_or_default();
        Some(Self {
            id: id.0.to_string(),
            role,
            name: name(node)?,
            disabled: node.is_disabled(),
            checked: node.toggled() == Some(Toggled::True),
            stop: node.supports_action(Action::Focus) || node.bounds().is_none(),
            rect: [at.x0, at.y0, at.width(), at.height()]
                .map(|length| (length * zoom).round() as i32),
        })
    }
}

fn name(node: &Node) -> Option<&str> {
    node.label().or(node.value()).filter(|name| !name.is_empty())
}

fn in_order<'a>(
    nodes: &HashMap<NodeId, &'a Node>,
    root: NodeId,
) -> impl Iterator<Item = (NodeId, &'a Node)> {
    let mut waiting = vec![root];
    std::iter::from_fn(move || {
        let id = waiting.pop()?;
        let node = *nodes.get(&id)?;
        waiting.extend(node.children().iter().rev());
        Some((id, node))
    })
}

fn listen(ctx: &Context) -> Rc<RefCell<Vec<Event>>> {
    let events = Rc::new(RefCell::new(Vec::new()));
    let (queue, ctx) = (events.clone(), ctx.clone());
    let listener = Closure::<dyn Fn(CustomEvent)>::new(move |event: CustomEvent| {
        queue
            .borrow_mut()
            .extend(event.detail().as_string().and_then(|it| events_of(&it)).unwrap_or_default());
        ctx.request_repaint();
    });
    if let Some(window) = web_sys::window() {
        _ = window.add_event_listener_with_callback(
            "spider-act",
            listener.into_js_value().unchecked_ref(),
        );
    }
    events
}

/// The page says "press ID", "show ID", "key NAME" or "shift NAME".
fn events_of(request: &str) -> Option<Vec<Event>> {
    let (verb, object) = request.split_once(' ')?;
    let action = match verb {
        "press" => Action::Click,
        "show" => Action::ScrollIntoView,
        _ => {
            let (key, modifiers) =
                (Key::from_name(object)?, Modifiers { shift: verb == "shift", ..Modifiers::NONE });
            let stroke =
                |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
            return Some(vec![stroke(true), stroke(false)]);
        }
    };
    let target_node = NodeId(object.parse().ok()?);
    let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None };
    Some(vec![Event::AccessKitActionRequest(request)])
}
