import { MAX_CHARACTERS, MAX_DEPTH, MAX_ELEMENTS } from '../../core/tree/limits';
import { LISTENS } from '../../core/tree/listeners';
import { CELL_ROLES, LIVE_ROLES } from '../../core/tree/nodes';
import type { Action } from '../../core/tree/types';
import { attributeOf, firstChildOf, nextSiblingOf, parentOf, rectOf, tagOf } from '../dom';
import { isHighlight } from '../highlight';
import { knownShadowRootOf } from '../listeners/known';
import { controlRectOf } from './control-rect';
import type { ControlDraft, Draft, LabelDraft } from './drafts';
import { Flow } from './flow';
import { type Contents, delegatesToItems, inferControl, looksLikeItem, POINTER, signsOf } from './inferred';
import { controlRoleOf, groupRoleOf, headingLevelOf, TELLING_ATTRIBUTES } from './roles';
import { enterScope, isShown, LEAST_OPACITY, type Scope, scopeOf } from './scope';

/** A table row or live region with more in it is page layout. */
const LARGEST_ROW = 80;
const LARGEST_MESSAGE = 8;

const UNRENDERED_TAGS: ReadonlySet<string> = new Set(['script', 'style', 'head', 'noscript', 'template', 'defs']);
const LEAF_TAGS: ReadonlySet<string> = new Set(['input', 'select', 'textarea', 'img', 'canvas', 'video', 'audio']);

/** What an element's ancestors make of it. */
interface Setting {
  depth: number;
  /** In a link, button or label, where a pointer cursor or a listener means nothing more. */
  isInControl: boolean;
  isSpoken: boolean;
  /** Its parent listens for its clicks. */
  isDelegated: boolean;
}

/** One pass over the rendered DOM, shadow roots and slots included. It reads layout and never changes it. */
export class Walk {
  readonly flow = new Flow();
  readonly controls: ControlDraft[] = [];
  readonly labels: LabelDraft[] = [];
  readonly frames: Scope[] = [];
  /** Elements taken out of the flow, which may lie over controls. */
  readonly floating: Scope[] = [];
  readonly roots: (Document | ShadowRoot)[] = [];
  isCutShort = false;

  private elements = 0;
  private rows = 0;
  private readonly telling = new Set<Element>();

  /** Walks the whole document, or only one element. */
  constructor(only?: Element) {
    const setting: Setting = { depth: 0, isInControl: false, isSpoken: true, isDelegated: false };
    this.noteTelling(only ? (Node.prototype.getRootNode.call(only) as Document | ShadowRoot) : document);
    const around = scopeOf(only && parentOf(only));
    if (around && only) this.visit(only, around, setting);
    else if (around) this.visitChildren(around, setting);
  }

  private noteTelling(root: Document | ShadowRoot): void {
    this.roots.push(root);
    for (const element of root.querySelectorAll(TELLING_ATTRIBUTES)) this.telling.add(element);
  }

  private visitChildren(scope: Scope, setting: Setting): void {
    const { element, tag } = scope;
    const assigned = tag === 'slot' && element instanceof HTMLSlotElement ? element.assignedNodes() : undefined;
    if (assigned?.length) {
      for (const node of assigned) this.visit(node, scope, setting);
      return;
    }
    if (tag === 'details' && !(element as HTMLDetailsElement).open) {
      const summary = element.querySelector(':scope > summary');
      if (summary) this.visit(summary, scope, setting);
      return;
    }
    const shadow = knownShadowRootOf(element, tag);
    if (shadow) this.noteTelling(shadow);
    for (let node = firstChildOf(shadow ?? element); node; node = nextSiblingOf(node)) this.visit(node, scope, setting);
  }

  private visit(node: Node, parent: Scope, setting: Setting): void {
    if (this.elements >= MAX_ELEMENTS || this.flow.characters >= MAX_CHARACTERS || setting.depth > MAX_DEPTH) {
      this.isCutShort = true;
    } else if (node instanceof Text) this.flow.addText(node, parent, setting.isSpoken);
    else if (node instanceof Element) this.visitElement(node, parent, setting);
  }

  private visitElement(element: Element, parent: Scope, setting: Setting): void {
    const { flow } = this;
    const tag = tagOf(element);
    if (UNRENDERED_TAGS.has(tag) || isHighlight(element)) return;
    const scope = enterScope(element, tag, parent);
    if (!scope) return;
    this.elements++;
    const { display, position } = scope;
    const isBlock = tag === 'br' || tag === 'text' || !(display.startsWith('inline') || display === 'contents');
    const separate = (): void => (isBlock ? flow.endLine() : display === 'inline' ? undefined : flow.addSpace());
    if (position !== 'static' && position !== 'relative') this.floating.push(scope);
    separate();
    if (tag === 'iframe' || tag === 'frame') this.addFrame(scope);
    else this.describe(scope, setting);
    separate();
  }

  private addFrame(scope: Scope): void {
    if (!isShown(scope, rectOf(scope.element))) return;
    this.flow.endLine();
    this.flow.drafts.push({ kind: 'group', role: 'frame', scope, children: [] });
    this.frames.push(scope);
  }

  private describe(scope: Scope, setting: Setting): void {
    const { flow } = this;
    const { element, tag } = scope;
    const isTelling = this.telling.has(element);
    scope.heading = headingLevelOf(element, tag, isTelling) ?? scope.heading;
    const role = controlRoleOf(element, tag, isTelling);
    const labelled = tag === 'label' && !role ? (element as HTMLLabelElement).control : null;
    const groupRole = role ? undefined : groupRoleOf(element, tag, isTelling);
    let signs = setting.isInControl && !role ? 0 : signsOf(scope, isTelling);
    if (setting.isDelegated) signs |= LISTENS.CLICK;
    const isDelegating = !role && delegatesToItems(scope, signs);
    if (isDelegating) signs &= ~(LISTENS.CLICK | POINTER);
    const mayBeControl = Boolean(role) || signs !== 0 || scope.scrolls;
    if (mayBeControl || labelled || groupRole) flow.endRun();

    const { isLineOpen, texts, characters, spoken: spokenBefore } = flow;
    const [start, controls, rows] = [flow.drafts.length, this.controls.length, this.rows];
    const collects = Boolean(role || labelled) || signs !== 0;
    if (collects) flow.spoken = '';
    const isSpoken = collects || (setting.isSpoken && !(isTelling && attributeOf(element, 'aria-hidden') === 'true'));
    const ownLabel = flow.spoken !== undefined && isSpoken && !collects && spokenLabelOf(scope, isTelling);
    if (ownLabel) flow.say(` ${ownLabel} `);
    if (!LEAF_TAGS.has(tag) && (scope.display === 'inline' || scope.style.contentVisibility !== 'hidden')) {
      this.visitChildren(scope, {
        depth: setting.depth + 1,
        isInControl: setting.isInControl || role === 'link' || role === 'button' || labelled !== null,
        isSpoken: isSpoken && !ownLabel,
        isDelegated: isDelegating,
      });
    }
    const spoken = collects ? (tag === 'img' ? spokenLabelOf(scope, false) : flow.spoken) || '' : '';
    if (collects) flow.spoken = spokenBefore === undefined ? undefined : spokenBefore + spoken;

    const contents: Contents = {
      controls: this.controls.length - controls,
      texts: flow.texts - texts,
      characters: flow.characters - characters,
    };
    if (labelled) this.addLabel(scope, labelled, start, spoken);
    else if (mayBeControl) this.addControl(scope, { role, signs, contents, start, spoken, inline: isLineOpen });
    if (role || labelled || this.controls.at(-1)?.element === element) Object.assign(flow, { texts, characters });
    if (groupRole) this.addGroup(scope, groupRole, start, contents, this.rows > rows);
    else if (!role && !setting.isInControl && flow.drafts.length > start + 1 && looksLikeItem(scope, contents)) {
      flow.drafts.push({ kind: 'group', role: 'listitem', scope, children: flow.take(start) });
    }
  }

  private addLabel(scope: Scope, control: HTMLElement, start: number, spoken: string): void {
    const label: LabelDraft = { kind: 'label', control, scope, children: this.flow.take(start), spoken };
    this.flow.drafts.push(label);
    this.labels.push(label);
  }

  private addControl(
    scope: Scope,
    found: {
      role?: string;
      signs: number;
      contents: Contents;
      start: number;
      spoken: string;
      inline: boolean;
    },
  ): void {
    const { signs, contents, start, spoken, inline } = found;
    const inferred = found.role ? undefined : inferControl(scope, signs, contents);
    const role = found.role ?? inferred?.role;
    if (!role || (inferred && scope.opacity < LEAST_OPACITY)) return;
    const rect = controlRectOf(scope, role, this.flow.drafts.slice(start, start + 1));
    if (!rect) return;
    const extraActions: Action[] = inferred?.actions ?? (signs & LISTENS.DRAG ? ['drag'] : []);
    if (!inferred && scope.scrolls) extraActions.push('scroll');
    const children = this.flow.take(start);
    const { element } = scope;
    const isInferred = inferred !== undefined;
    const draft: ControlDraft = {
      kind: 'control',
      element,
      role,
      inline,
      scope,
      rect,
      children,
      spoken,
      extraActions,
      isInferred,
      name: '',
    };
    this.flow.drafts.push(draft);
    this.flow.isLineOpen = true;
    this.controls.push(draft);
  }

  private addGroup(scope: Scope, role: string, start: number, contents: Contents, hasRows: boolean): void {
    const size = contents.controls + contents.texts;
    if (LIVE_ROLES.has(role) && role !== 'log' && size > LARGEST_MESSAGE) return;
    const children = this.flow.take(start);
    const isCell = (draft: Draft): boolean => draft.kind === 'group' && CELL_ROLES.has(draft.role);
    if (
      role === 'row' &&
      (hasRows ||
        size > LARGEST_ROW ||
        (size === 0 && children.every((each) => isCell(each) && each.kind === 'group' && each.children.length === 0)))
    ) {
      for (const child of children) {
        for (const draft of child.kind === 'group' && isCell(child) ? child.children : [child])
          this.flow.drafts.push(draft);
      }
    } else if (children.length > 0 || CELL_ROLES.has(role)) {
      this.flow.drafts.push({ kind: 'group', role, scope, children });
      if (role === 'row') this.rows++;
    }
  }
}

/** The words that stand for an element's content in the name of the control around it. */
function spokenLabelOf({ element, tag }: Scope, isTelling: boolean): string | undefined {
  const label = isTelling && attributeOf(element, 'aria-label');
  if (label) return label;
  if (tag === 'svg') return element.querySelector(':scope > title')?.textContent ?? undefined;
  return (tag === 'img' && (attributeOf(element, 'alt') ?? attributeOf(element, 'title'))) || undefined;
}
